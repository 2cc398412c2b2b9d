//! A relay is not trusted: it can neither get a player blamed nor read what it carries.

use data_encoding::HEXLOWER;
use sealbound_net::link::Invite;
use sealbound_tests::internet::{Access, Internet, RelayFault, SERVERS};
use sealbound_tests::window::{Desktop, GameWindow};
use sealbound_tests::{namespaces, scaled};
use serde_json::{Value, json};

use crate::player::{Player, SLOW_PACE, assert_verified, text, wait_for_step};

const FAULTY_PERCENT: u8 = 30;

fn play_through_a_relay_with(faults: &[RelayFault]) {
    let internet = Internet::start();
    let relay = internet.start_relay_behind_proxy();
    relay.set_faults(faults, FAULTY_PERCENT);
    let homes = [Access::UdpBlocked; 2].map(|access| internet.add_home(access));
    let [ann, bo] = homes.each_ref().map(|home| Player::at(&home.computer));
    let flags = [&SERVERS[..], &["--log", "debug"]].concat();
    let (host, invite) = ann.host(&flags);
    assert_verified(host, bo.join(&invite, &flags));
    for &fault in faults {
        assert!(relay.has_applied(fault), "{fault:?}");
    }
}

#[test]
fn a_match_ends_verified_through_a_relay_that_drops_delays_corrupts_and_forges() {
    if !namespaces::are_available() {
        return;
    }
    play_through_a_relay_with(&RelayFault::ALL);
    for &fault in scaled(&[][..], &RelayFault::ALL) {
        play_through_a_relay_with(&[fault]);
    }
}

#[test]
fn a_relay_that_delivers_nothing_intact_leaves_the_match_unfinished_and_nobody_blamed() {
    if !namespaces::are_available() {
        return;
    }
    let internet = Internet::start();
    let relay = internet.start_relay_behind_proxy();
    let homes = [Access::UdpBlocked; 2].map(|access| internet.add_home(access));
    let [ann, bo] = homes.each_ref().map(|home| Player::at(&home.computer));
    let flags = [&SERVERS[..], &SLOW_PACE, &["--wait", "1"]].concat();
    let (mut host, invite) = ann.host(&flags);
    let guest = bo.join(&invite, &flags);
    wait_for_step(&mut host, 10);

    relay.set_faults(&[RelayFault::Drop, RelayFault::Corrupt, RelayFault::Truncate], 100);
    for exit in [host.finish(), guest.finish()] {
        let result = exit.result();
        assert_eq!(result["verdict"], "unfinished", "{}", exit.stderr);
        assert_eq!([&result["blamed"], &result["claimed_by"]], [&Value::Null; 2]);
    }
    relay.set_faults(&[], 0);
    assert_verified(ann.resume(&SERVERS), bo.resume(&SERVERS));
}

#[test]
fn a_relay_sees_no_name_identity_key_entry_token_or_chat() {
    if !namespaces::are_available() {
        return;
    }
    let (host_name, guest_name, chat) = ("Annabel Host", "Boris Guest", "a private remark");
    let internet = Internet::start();
    let relay = internet.start_relay_behind_proxy();
    let homes = [Access::UdpBlocked; 2].map(|access| internet.add_home(access));
    let ann = Player::at(&homes[0].computer);
    let (mut host, invite) = ann.host(&[&SERVERS[..], &["--name", host_name]].concat());

    // Only a window can chat.
    let desktop = Desktop::at(&homes[1].computer);
    let join = [&["join", &invite, "--name", guest_name][..], &SERVERS].concat();
    let guest = GameWindow::start(&desktop, &join);
    guest.wait_for_screen("table");
    guest.click("button.chat");
    guest.wait_for("the chat", |snapshot| snapshot["rects"]["table-mute"].is_array());
    guest.paste(chat);
    guest.press("Return");
    assert_eq!(host.expect("chat")["text"], chat);
    guest.concede();
    let record = text(&host.finish().result()["record"]);

    let token = json!(invite.parse::<Invite>().unwrap().token);
    let mut secrets = vec![serde_json::from_value::<Vec<u8>>(token).unwrap()];
    secrets.extend([host_name, guest_name, chat].map(Vec::from));
    let verified = ann.start(&["verify", &record]).finish();
    for seat in 0..2 {
        let key = text(&verified.result()["players"][seat]["key"]);
        secrets.extend([HEXLOWER.decode(key.as_bytes()).unwrap(), key.into_bytes()]);
    }
    assert!(relay.has_seen(b"GET /relay"));
    for secret in secrets {
        assert!(!relay.has_seen(&secret), "{}", secret.escape_ascii());
    }
}
