//! With no relay, a reply code gets two players through their routers.

use sealbound_tests::internet::{Access, Internet, STUN};
use sealbound_tests::namespaces;

use crate::player::{Player, SLOW_PACE, assert_verified, paths, text, wait_for_step};

fn play_with_a_reply_code(pair: [Access; 2]) {
    if !namespaces::are_available() {
        return;
    }
    let internet = Internet::start();
    let homes = pair.map(|access| internet.add_home(access));
    let [ann, bo] = homes.each_ref().map(|home| Player::at(&home.computer));
    let flags = [&STUN[..], &["--relay", "none", "--wait", "30", "--log", "debug"]].concat();
    let (mut host, invite) = ann.host(&flags);
    let mut guest = bo.join(&invite, &flags);
    host.type_line(&text(&guest.expect("reply")["code"]));
    guest.expect("started");
    for exit in assert_verified(host, guest) {
        assert_eq!(paths(&exit), ["direct"]);
    }
}

#[test]
fn a_reply_code_passes_two_routers_in_a_row() {
    play_with_a_reply_code([Access::Dropping, Access::TwoRouters]);
}

#[test]
fn a_reply_code_passes_a_hosts_router_that_accepts_unsolicited_packets() {
    play_with_a_reply_code([Access::Accepting, Access::Dropping]);
}

#[test]
fn a_reply_code_passes_a_guests_router_that_accepts_unsolicited_packets() {
    play_with_a_reply_code([Access::Dropping, Access::Accepting]);
}

#[test]
fn a_reply_code_passes_two_ipv6_firewalls() {
    play_with_a_reply_code([Access::Ipv6Firewall; 2]);
}

#[test]
fn two_masquerading_routers_are_punched_through_with_a_reply_code_once() {
    if !namespaces::are_available() {
        return;
    }
    let internet = Internet::start();
    let homes = [Access::Dropping; 2].map(|access| internet.add_home(access));
    let [ann, bo] = homes.each_ref().map(|home| Player::at(&home.computer));
    let (mut host, invite) = ann.host(&STUN);
    let mut guest = bo.join(&invite, &[&STUN[..], &SLOW_PACE].concat());
    host.type_line(&text(&guest.expect("reply")["code"]));
    wait_for_step(&mut host, 10);

    // Both sides store the addresses that worked, so a crash needs no second code.
    drop((host, guest));
    assert_verified(ann.resume(&[]), bo.resume(&[]));
}

#[test]
fn two_routers_that_randomise_ports_get_the_failed_step_and_what_to_try() {
    if !namespaces::are_available() {
        return;
    }
    let internet = Internet::start();
    let homes = [Access::RandomPorts; 2].map(|access| internet.add_home(access));
    let [ann, bo] = homes.each_ref().map(|home| Player::at(&home.computer));
    let (mut host, invite) = ann.host(&STUN);
    let mut guest = bo.join(&invite, &[&STUN[..], &["--wait", "5"]].concat());
    host.type_line(&text(&guest.expect("reply")["code"]));

    let (at_host, guest) = (text(&host.expect("setback")["message"]), guest.finish());
    for words in ["no packet got through", "no router offered UPnP", "port changes", "forward"] {
        guest.assert_fails_with(words);
        assert!(at_host.contains(words), "{at_host}");
    }
}
