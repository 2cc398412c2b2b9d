//! Finding a host on the local network, at first and after it has moved.

use sealbound_net::link::Invite;
use sealbound_tests::namespaces::{self, Node};

use crate::player::{Player, SLOW_PACE, address_of, assert_verified, text, wait_for_step};

/// A switch and two computers with these addresses.
pub(crate) fn network(addresses: [&str; 2]) -> (Node, [Node; 2]) {
    let switch = Node::switch();
    let computers = addresses.map(|address| {
        let computer = Node::computer();
        computer.connect("eth0", &switch, address);
        computer
    });
    (switch, computers)
}

fn drop_incoming_mdns(computer: &Node) {
    computer.run("nft 'add table inet t; add chain inet t in { type filter hook input priority 0; }; add rule inet t in udp dport 5353 drop'");
}

fn find_and_play(addresses: [&str; 2]) {
    if !namespaces::are_available() {
        return;
    }
    let (_switch, computers) = network(addresses);
    let [ann, bo] = computers.each_ref().map(Player::at);
    let (host, _) = ann.host(&["--name", "Ann 安"]);
    let found = bo.start(&["discover", "--seconds", "3"]).expect("found");
    assert_eq!((&found["name"], &found["compatible"]), (&"Ann 安".into(), &true.into()));
    let invite = text(&found["invite"]);
    assert_eq!(invite.parse::<Invite>().unwrap().token, None);
    assert_verified(host, bo.join(&invite, &[]));
}

#[test]
fn a_host_is_found_and_played_over_ipv4_alone() {
    find_and_play(["10.0.0.1/24", "10.0.0.2/24"]);
}

#[test]
fn a_host_is_found_and_played_over_ipv6_alone() {
    find_and_play(["fd00::1/64", "fd00::2/64"]);
}

#[test]
fn a_host_is_found_and_played_over_link_local_addresses_alone() {
    find_and_play(["fe80::1/64", "fe80::2/64"]);
}

#[test]
fn avahi_sees_the_host_and_a_closed_host_leaves_the_list() {
    if !namespaces::are_available() {
        return;
    }
    let (_switch, [here, mut there]) = network(["10.0.0.1/24", "10.0.0.2/24"]);
    there.run("mkdir /run/dbus");
    there.start_service("dbus-daemon --system --nofork --nopidfile");
    there.wait_until("test -S /run/dbus/system_bus_socket");
    there.start_service("avahi-daemon --no-chroot --no-drop-root --no-rlimits");

    let (ann, bo) = (Player::at(&here), Player::at(&there));
    let (host, _) = ann.host(&["--name", "Ann"]);
    there.wait_until("avahi-browse -prt _sealbound._udp | grep -q '^=.*;10.0.0.1;7777;.*name=Ann'");

    let mut list = bo.start(&["discover", "--seconds", "5"]);
    list.expect("found");
    host.signal("INT");
    assert_eq!(list.expect("gone")["name"], "Ann");
}

#[test]
fn a_busy_default_port_is_left_for_another_and_loopback_is_not_announced() {
    if !namespaces::are_available() {
        return;
    }
    let computer = Node::computer();
    let player = Player::at(&computer);
    let (first, _) = player.host(&["--name", "first"]);
    let (second, _) = player.host(&["--name", "second"]);
    let (_hidden, _) = player.host(&["--name", "hidden", "--bind", "127.0.0.1:0"]);
    assert_eq!(address_of(&first), "127.0.0.1:7777");
    assert_ne!(address_of(&second), "127.0.0.1:7777");

    let list = player.start(&["discover", "--seconds", "2"]).finish();
    let mut names: Vec<_> = list.all("found").map(|host| text(&host["name"])).collect();
    names.sort();
    assert_eq!(names, ["first", "second"]);
    assert!(second.kill().stderr.contains("7777 is busy"));
    assert_verified(first, player.join("::1", &[]));
}

#[test]
fn a_host_that_restarts_at_a_new_address_is_found_again() {
    if !namespaces::are_available() {
        return;
    }
    let (_switch, computers) = network(["10.0.0.1/24", "10.0.0.2/24"]);
    let [ann, bo] = computers.each_ref().map(Player::at);
    let move_to = |last: u8| {
        computers[0]
            .run(&format!("ip address flush eth0; ip address add 10.0.0.{last}/24 dev eth0"));
    };
    let (mut host, invite) = ann.host(&["--bind", "10.0.0.1:7777", SLOW_PACE[0], SLOW_PACE[1]]);
    let guest = bo.join(&invite, &SLOW_PACE);
    wait_for_step(&mut host, 10);
    drop((host, guest));

    move_to(11);
    let (mut host, guest) = (ann.resume(&SLOW_PACE), bo.resume(&SLOW_PACE));
    host.expect("link_restored");
    drop((host, guest));

    // With mDNS blocked, only a fresh invite helps: given to `resume`, and then to `join`.
    drop_incoming_mdns(&computers[1]);
    move_to(12);
    let mut host = ann.resume(&SLOW_PACE);
    let guest = bo.resume(&["--invite", &host.expect_invite(), SLOW_PACE[0], SLOW_PACE[1]]);
    host.expect("link_restored");
    drop((host, guest));

    move_to(13);
    let mut host = ann.resume(&[]);
    let guest = bo.join(&host.expect_invite(), &[]);
    assert_verified(host, guest);
    assert_eq!(bo.history().len(), 1);
}

#[test]
fn a_host_whose_firewall_drops_every_question_is_listed() {
    if !namespaces::are_available() {
        return;
    }
    let (_switch, computers) = network(["10.0.0.1/24", "10.0.0.2/24"]);
    drop_incoming_mdns(&computers[0]);
    let [ann, bo] = computers.each_ref().map(Player::at);
    let (_host, _) = ann.host(&["--name", "Ann"]);
    // The second list opens after the two announcements with which any mDNS service begins.
    bo.start(&["discover", "--seconds", "3"]).finish();
    assert_eq!(bo.start(&["discover", "--seconds", "60"]).expect("found")["name"], "Ann");
}

#[test]
fn an_empty_list_says_what_to_try() {
    if !namespaces::are_available() {
        return;
    }
    let (_switch, [computer, _]) = network(["10.0.0.1/24", "10.0.0.2/24"]);
    let advice = Player::at(&computer).start(&["discover", "--seconds", "1"]).finish().stderr;
    assert!(
        ["invite", "same network", "firewall"].iter().all(|words| advice.contains(words)),
        "{advice}"
    );
}
