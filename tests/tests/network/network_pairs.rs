//! One invite connects any two kinds of network, directly wherever they allow it.

use std::thread;

use sealbound_tests::internet::Access::{self, *};
use sealbound_tests::internet::{Internet, SERVERS};
use sealbound_tests::{namespaces, scaled};

use crate::player::{Player, assert_verified, paths};

/// Each kind once as the host and once as the guest, with each way to a direct path.
const COVERING_PAIRS: [[Access; 2]; 8] = [
    [Public, UdpBlocked],
    [Upnp, RandomPorts],
    [Dropping, TwoRouters],
    [Accepting, Accepting],
    [RandomPorts, Public],
    [TwoRouters, Upnp],
    [Ipv6Firewall, Ipv6Firewall],
    [UdpBlocked, Dropping],
];
/// Makes a match last well beyond the search for a direct path.
const PACE: [&str; 2] = ["--pace", "100"];
/// The matches mostly wait.
const PAIRS_AT_ONCE: usize = 8;

fn play(pair: [Access; 2]) {
    let internet = Internet::start();
    let _relay = internet.start_relay();
    let homes = pair.map(|access| internet.add_home(access));
    let [ann, bo] = homes.each_ref().map(|home| Player::at(&home.computer));
    let flags = [&SERVERS[..], &PACE, &["--log", "debug"]].concat();
    let (host, invite) = ann.host(&flags);

    let expected = if pair[0].can_be_direct_with(pair[1]) { "direct" } else { "relay" };
    let exits = assert_verified(host, bo.join(&invite, &flags));
    let logs = format!("host:\n{}\nguest:\n{}", exits[0].stderr, exits[1].stderr);
    for exit in &exits {
        assert_eq!(paths(exit).last(), Some(&expected), "{logs}");
        assert_eq!(exit.all("reply").chain(exit.all("link_lost")).next(), None, "{logs}");
    }
}

/// Plays every pair, and names all that fail.
fn play_all(pairs: &[[Access; 2]]) {
    if !namespaces::are_available() {
        return;
    }
    let mut failed = Vec::new();
    for batch in pairs.chunks(PAIRS_AT_ONCE) {
        let start = |&pair| {
            let thread = thread::Builder::new().name(format!("{pair:?}"));
            (pair, thread.spawn(move || play(pair)).unwrap())
        };
        let matches: Vec<_> = batch.iter().map(start).collect();
        failed
            .extend(matches.into_iter().filter_map(|(pair, run)| run.join().err().and(Some(pair))));
    }
    assert!(failed.is_empty(), "these hosts and guests failed: {failed:?}");
}

#[test]
fn every_pair_of_networks_plays_with_one_invite_and_is_direct_where_it_can_be() {
    let with_each_guest = |host| Access::COMMON.map(|guest| [host, guest]);
    let all = Access::COMMON.map(with_each_guest);
    play_all(scaled(&COVERING_PAIRS[..], all.as_flattened()));
}

#[test]
fn a_home_without_ipv4_plays_directly_over_ipv6_and_otherwise_through_the_relay() {
    play_all(&[[Ipv6Only, Upnp], [Ipv6Firewall, Ipv6Only]]);
}
