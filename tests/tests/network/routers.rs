//! A host's port mapping and public address, as routers and networks change under it.
//!
//! The other ports of these routers are random and there is no relay, so only a mapped port lets a
//! guest in.

use std::thread::sleep;
use std::time::Duration;

use sealbound_tests::Running;
use sealbound_tests::internet::{Access, Home, Internet, Mapping, STUN};
use sealbound_tests::namespaces;

use crate::player::{Player, address_of, assert_verified, text};

/// The internet, the host's home at 11.1.0.2, and the guest's.
fn homes() -> (Internet, [Home; 2]) {
    let internet = Internet::start();
    let homes = [Access::RandomPorts; 2].map(|access| internet.add_home(access));
    (internet, homes)
}

/// Waits for an invite that begins with `address`.
fn invite_at(host: &mut Running, address: &str) -> String {
    text(&host.expect_where("listening", |event| event["addresses"][0] == address)["invite"])
}

fn play_through_a_mapped_port(mapping: Mapping) {
    if !namespaces::are_available() {
        return;
    }
    let (_internet, mut homes) = homes();
    homes[0].enable_port_mapping(mapping);
    let [ann, bo] = homes.each_ref().map(|home| Player::at(&home.computer));

    let (host, invite) = ann.host(&STUN);
    assert!(homes[0].has_mapping(), "{}", host.kill().stderr);
    assert_verified(host, bo.join(&invite, &[]));
    assert!(!homes[0].has_mapping());

    let (host, _) = ann.host(&STUN);
    assert!(homes[0].has_mapping());
    host.signal("TERM");
    host.finish();
    assert!(!homes[0].has_mapping());
}

#[test]
fn a_host_behind_a_upnp_router_is_reached_and_releases_its_port() {
    play_through_a_mapped_port(Mapping::Upnp);
}

#[test]
fn a_host_behind_a_pcp_router_is_reached_and_releases_its_port() {
    play_through_a_mapped_port(Mapping::Pcp);
}

#[test]
fn a_host_behind_a_nat_pmp_router_is_reached_and_releases_its_port() {
    play_through_a_mapped_port(Mapping::NatPmp);
}

#[test]
fn a_router_that_maps_ports_only_later_gets_into_the_invite() {
    if !namespaces::are_available() {
        return;
    }
    let (_internet, [mut here, there]) = homes();
    let computer = here.add_computer();
    let (ann, bo) = (Player::at(&computer), Player::at(&there.computer));
    let (mut host, _) = ann.host(&STUN);
    here.enable_port_mapping(Mapping::Upnp);
    let invite = invite_at(&mut host, "11.1.0.2:7777");
    assert_verified(host, bo.join(&invite, &[]));
    assert!(!here.has_mapping());
}

#[test]
fn the_invite_follows_a_host_into_another_home() {
    if !namespaces::are_available() {
        return;
    }
    let (internet, [mut here, there]) = homes();
    here.enable_port_mapping(Mapping::Pcp);
    let elsewhere = internet.add_home(Access::Upnp);
    let [ann, bo] = [&here, &there].map(|home| Player::at(&home.computer));
    let (mut host, _) = ann.host(&STUN);
    assert_eq!(address_of(&host), "11.1.0.2:7777");

    here.computer.run("ip link delete eth0");
    here.computer.connect("eth0", &elsewhere.router, "192.168.1.99/24");
    here.computer.run("ip route add default via 192.168.1.1");
    let invite = invite_at(&mut host, "11.3.0.2:7777");
    assert_verified(host, bo.join(&invite, &[]));
    assert!(!elsewhere.has_mapping());
}

#[test]
fn a_host_that_wakes_asks_again_for_the_port_that_its_router_has_lost() {
    if !namespaces::are_available() {
        return;
    }
    let (_internet, [mut here, there]) = homes();
    here.enable_port_mapping(Mapping::Upnp);
    let [ann, bo] = [&here, &there].map(|home| Player::at(&home.computer));
    let (host, invite) = ann.host(&STUN);
    host.signal("STOP");
    here.router.run(
        "nft flush chain inet filter prerouting_miniupnpd; nft flush chain inet filter miniupnpd",
    );
    sleep(Duration::from_secs(6));
    host.signal("CONT");
    here.router.wait_until("nft list chain inet filter prerouting_miniupnpd | grep -q dnat");
    assert_verified(host, bo.join(&invite, &[]));
}

#[test]
fn a_upnp_router_that_is_slow_to_answer_the_search_is_in_the_first_invite() {
    if !namespaces::are_available() {
        return;
    }
    let internet = Internet::start();
    let home = internet.add_home(Access::Upnp);
    home.router.run("kill -STOP $(cat /run/upnp.pid)");
    let ann = Player::at(&home.computer);
    let mut host = ann.play(&["host"], &STUN);
    home.router.wait_until("ss -Hlun sport 1900 | grep -q 'UNCONN *[1-9]'");
    home.router.run("sleep 2.1; kill -CONT $(cat /run/upnp.pid)");
    assert_eq!(host.expect("listening")["addresses"][0], "11.1.0.2:7777");
}
