//! Nothing outside the local network is contacted unasked, as a capture at the router shows.

use std::time::Duration;

use sealbound_tests::internet::{Access, Home, Internet, Mapping, RELAY_URL, SERVERS, STUN};
use sealbound_tests::namespaces;
use sealbound_tests::window::{Config, Desktop, GameWindow};

use crate::player::{Player, SLOW_PACE, assert_verified, wait_for_step};

const NOTHING: [&str; 0] = [];

/// A home with every way out: IPv4, IPv6 and a router that maps ports.
fn add_home(internet: &Internet) -> Home {
    let mut home = internet.add_home(Access::Ipv6Firewall);
    home.enable_port_mapping(Mapping::Upnp);
    home
}

#[test]
fn with_internet_play_off_no_command_or_menu_sends_anything_outside() {
    if !namespaces::are_available() {
        return;
    }
    let internet = Internet::start();
    let home = add_home(&internet);
    let second_computer = home.add_computer();
    let [ann, bo] = [&home.computer, &second_computer].map(Player::at);
    let capture = home.capture();

    let (mut host, invite) = ann.host(&[&["--name", "Ann"][..], &SLOW_PACE].concat());
    bo.start(&["discover", "--seconds", "2"]).expect("found");
    let guest = bo.join(&invite, &SLOW_PACE);
    wait_for_step(&mut host, 10);
    assert!(!home.has_mapping());
    drop((host, guest));
    assert_verified(ann.resume(&[]), bo.resume(&[]));
    assert_eq!(bo.start(&["friends"]).finish().all("friend").count(), 1);
    assert_ne!(bo.start(&["doctor"]).finish().all("check").count(), 0);

    // The menu of a profile with a friend stays open for as long as another match takes.
    let desktop = Desktop::at(&second_computer);
    let window = GameWindow::start_in(bo.copy_of_profile(), &Config::default(), &desktop, &[]);
    window.wait_for_screen("menu");
    let (host, _) = ann.host(&[]);
    assert_verified(host, bo.play(&["join", "--friend", "Ann"], &[]));
    drop(window);
    assert_eq!(capture.finish(), NOTHING);
}

#[test]
fn an_invite_that_names_a_relay_is_followed_outside_only_on_request() {
    if !namespaces::are_available() {
        return;
    }
    let internet = Internet::start();
    let _relay = internet.start_relay();
    let homes = [(); 2].map(|()| add_home(&internet));
    let [ann, bo] = homes.each_ref().map(|home| Player::at(&home.computer));
    let (host, invite) = ann.host(&SERVERS);

    let capture = homes[1].capture();
    bo.join(&invite, &[]).finish().assert_fails_with("--internet");
    assert_eq!(capture.finish(), NOTHING);

    // This also shows that a capture sees each kind of packet.
    let capture = homes[1].capture();
    assert_verified(host, bo.join(&invite, &SERVERS));
    let packets = capture.finish().join("\n");
    for sign in ["A? relay.test", ".3340: Flags", ".3478: UDP", " IP ", " IP6 "] {
        assert!(packets.contains(sign), "no {sign:?} in {packets}");
    }
}

/// The names that a waiting host with these flags looks up.
fn names_looked_up_by_a_host(flags: &[&str]) -> Vec<String> {
    let internet = Internet::start();
    let _relay = internet.start_relay();
    let home = add_home(&internet);
    let ann = Player::at(&home.computer);
    let (mut host, _) = ann.host(flags);
    host.events_within(Duration::from_secs(2));
    internet.queried_names()
}

#[test]
fn naming_a_relay_or_a_stun_server_turns_off_the_default_servers_of_both_kinds() {
    if !namespaces::are_available() {
        return;
    }
    assert_eq!(names_looked_up_by_a_host(&["--relay", RELAY_URL]), ["relay.test"]);
    assert_eq!(names_looked_up_by_a_host(&STUN), ["stun1.test", "stun2.test"]);
    assert_eq!(names_looked_up_by_a_host(&["--relay", "none"]), NOTHING);
    let defaults = names_looked_up_by_a_host(&["--internet"]).join(" ");
    assert!(defaults.contains("stun.") && defaults.contains("relay."), "{defaults}");
}
