//! Computers with no interface, with many, and with unusual ones.

use sealbound_net::link::Invite;
use sealbound_tests::namespaces::{self, Node};

use crate::lan::network;
use crate::player::{Player, assert_verified, text};

/// The addresses in an invite, in order.
fn addresses_in(invite: &str) -> Vec<String> {
    invite.parse::<Invite>().unwrap().addresses.iter().map(ToString::to_string).collect()
}

/// Gives `computer` this many bridges with an IPv4 address. They have a link if they are `busy`.
fn add_bridges(computer: &Node, count: usize, busy: bool) {
    let plug = if busy { "up" } else { "down" };
    computer.run(&format!(
        "for n in $(seq {count}); do
             ip link add br-$n up type bridge
             ip address add 172.17.$n.1/24 dev br-$n
             ip link add veth$n up master br-$n type veth peer name plug$n
             echo 1 > /proc/sys/net/ipv6/conf/plug$n/disable_ipv6
             ip link set plug$n {plug}
         done"
    ));
    let state = if busy { "UP" } else { "DOWN" };
    computer.wait_until(&format!(
        "test $(ip link show type bridge | grep -c 'state {state}') = {count}"
    ));
}

#[test]
fn the_invite_carries_every_network_of_the_host_and_one_is_enough() {
    if !namespaces::are_available() {
        return;
    }
    let (_switch, computers) = network(["192.168.1.1/24", "192.168.1.2/24"]);
    let vpn = Node::switch();
    computers[0].connect("vpn4", &vpn, "10.8.0.1/24");
    computers[0].connect("vpn6", &vpn, "fd08::1/64");
    let [ann, bo] = computers.each_ref().map(Player::at);
    let (host, invite) = ann.host(&[]);
    assert_eq!(addresses_in(&invite), ["10.8.0.1:7777", "192.168.1.1:7777", "[fd08::1]:7777"]);
    assert_verified(host, bo.join(&invite, &[]));
}

#[test]
fn idle_bridges_leave_the_invite_to_the_live_interface() {
    if !namespaces::are_available() {
        return;
    }
    for (bridges, addresses, live) in [
        (1, ["fe80::1/64", "fe80::2/64"], "[fe80::1]:7777"),
        (16, ["192.168.1.1/24", "192.168.1.2/24"], "192.168.1.1:7777"),
    ] {
        let (_switch, computers) = network(addresses);
        add_bridges(&computers[0], bridges, false);
        let [ann, bo] = computers.each_ref().map(Player::at);
        let (host, invite) = ann.host(&[]);
        let carried = addresses_in(&invite);
        assert_eq!(carried[0], live);
        assert!(!carried.iter().any(|address| address.starts_with("172.")), "{carried:?}");
        assert_verified(host, bo.join(&invite, &[]));
    }
}

#[test]
fn computers_with_more_interfaces_than_one_socket_can_join_find_each_other() {
    if !namespaces::are_available() {
        return;
    }
    let switch = Node::switch();
    let computers = ["192.168.1.1/24", "192.168.1.2/24"].map(|address| {
        let computer = Node::computer();
        add_bridges(&computer, 21, true);
        computer.connect("eth0", &switch, address);
        computer
    });
    let [ann, bo] = computers.each_ref().map(Player::at);
    let (host, invite) = ann.host(&[]);
    assert_eq!(addresses_in(&invite)[0], "192.168.1.1:7777");
    let found = bo.start(&["discover", "--seconds", "20"]).expect("found");
    assert_verified(host, bo.join(&text(&found["invite"]), &[]));
}

#[test]
fn a_computer_with_no_network_says_so_and_its_invite_follows_the_cable() {
    if !namespaces::are_available() {
        return;
    }
    let (computer, switch) = (Node::computer(), Node::switch());
    add_bridges(&computer, 1, false);
    let player = Player::at(&computer);
    let list = player.start(&["discover", "--seconds", "1"]).finish();
    assert!(list.stderr.contains("on no network"), "{}", list.stderr);

    let (mut host, invite) = player.host(&[]);
    assert_eq!(addresses_in(&invite), ["127.0.0.1:7777"]);
    computer.connect("eth0", &switch, "10.0.0.1/24");
    assert_eq!(addresses_in(&host.expect_invite()), ["10.0.0.1:7777"]);
    assert_eq!(host.kill().stderr.matches("on no network").count(), 1);
}

#[test]
fn a_link_local_address_is_joined_with_the_interface_name_of_either_computer() {
    if !namespaces::are_available() {
        return;
    }
    let (_switch, computers) = network(["fe80::1/64", "fe80::2/64"]);
    let [ann, bo] = computers.each_ref().map(Player::at);
    for typed in ["fe80::1%eth0", "[fe80::1%en7]:7777"] {
        let (host, _) = ann.host(&[]);
        let mut guest = bo.join(typed, &[]);
        guest.expect("started");
        assert_verified(host, guest);
    }
}

#[test]
fn the_invite_has_the_ipv6_address_that_the_system_sends_from() {
    if !namespaces::are_available() {
        return;
    }
    let (_switch, [computer, _]) = network(["fd00::9/128", "fd00::2/64"]);
    computer.run(
        "echo 2 > /proc/sys/net/ipv6/conf/eth0/use_tempaddr
         ip address add 2001:db8::1/64 dev eth0 mngtmpaddr
         ip route add default via 2001:db8::2",
    );
    computer.wait_until("ip address show temporary -tentative | grep -q 2001:db8");
    let source = computer.run("ip route get 2001:db8:1::1 | grep -Po 'src \\K\\S+'");
    assert_ne!(source.trim(), "2001:db8::1");
    let (_host, invite) = Player::at(&computer).host(&[]);
    assert_eq!(addresses_in(&invite), [&format!("[{}]:7777", source.trim()), "[fd00::9]:7777"]);
}

#[test]
fn a_link_too_narrow_for_quic_is_named_among_the_causes() {
    if !namespaces::are_available() {
        return;
    }
    let (_switch, computers) = network(["10.0.0.1/24", "10.0.0.2/24"]);
    computers[1].run("ip link set eth0 mtu 1227");
    let [ann, bo] = computers.each_ref().map(Player::at);
    let (host, invite) = ann.host(&[]);
    bo.join(&invite, &[]).finish().assert_fails_with("MTU under 1228");
    computers[1].run("ip link set eth0 mtu 1228");
    assert_verified(host, bo.join(&invite, &[]));
}
