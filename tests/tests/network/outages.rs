//! A match goes on when the relay or the direct path fails.

use sealbound_tests::internet::{Access, Home, Internet, SERVERS};
use sealbound_tests::{Running, namespaces};

use crate::player::{Player, SLOW_PACE, assert_verified, paths, wait_for_step};

/// A match at this pace outlasts leaving a dead path and finding it again.
const SLOWER_PACE: [&str; 2] = ["--pace", "400"];

/// A match between two homes.
struct Match<'a> {
    games: [Running; 2],
    _players: [Player<'a>; 2],
}

impl<'a> Match<'a> {
    fn start(homes: &'a [Home; 2], pace: [&str; 2]) -> Self {
        let [ann, bo] = homes.each_ref().map(|home| Player::at(&home.computer));
        let flags = [&SERVERS[..], &pace, &["--log", "debug"]].concat();
        let (host, invite) = ann.host(&flags);
        Self { games: [host, bo.join(&invite, &flags)], _players: [ann, bo] }
    }

    fn wait_for_path(&mut self, kind: &str) {
        for game in &mut self.games {
            game.expect_where("path", |path| path["kind"] == kind);
        }
    }

    /// Waits for steps that need both players.
    fn wait_for_progress(&mut self) {
        let step = self.games[0].expect("step")["step"].as_u64().unwrap();
        wait_for_step(&mut self.games[0], step + 8);
    }

    #[track_caller]
    fn assert_ends_without_a_pause_on(self, last_path: &str) {
        let [host, guest] = self.games;
        for exit in assert_verified(host, guest) {
            assert_eq!(exit.all("link_lost").next(), None, "{}", exit.stderr);
            assert_eq!(paths(&exit).last(), Some(&last_path), "{}", exit.stderr);
        }
    }
}

#[test]
fn a_direct_match_goes_on_when_the_relay_dies() {
    if !namespaces::are_available() {
        return;
    }
    let internet = Internet::start();
    let relay = internet.start_relay();
    let homes = [Access::Dropping; 2].map(|access| internet.add_home(access));
    let mut game = Match::start(&homes, SLOW_PACE);
    game.wait_for_path("direct");
    drop(relay);
    game.assert_ends_without_a_pause_on("direct");
}

#[test]
fn a_match_moves_to_the_relay_while_the_direct_path_is_dead() {
    if !namespaces::are_available() {
        return;
    }
    let internet = Internet::start();
    let _relay = internet.start_relay();
    let homes = [Access::Dropping; 2].map(|access| internet.add_home(access));
    let mut game = Match::start(&homes, SLOWER_PACE);
    game.wait_for_path("direct");
    internet.set_direct_paths_blocked(true);
    game.wait_for_path("relay");
    game.wait_for_progress();
    internet.set_direct_paths_blocked(false);
    game.assert_ends_without_a_pause_on("direct");
}

#[test]
fn a_relayed_match_goes_on_when_the_relay_restarts() {
    if !namespaces::are_available() {
        return;
    }
    let internet = Internet::start();
    let relay = internet.start_relay();
    let homes = [Access::RandomPorts; 2].map(|access| internet.add_home(access));
    let mut game = Match::start(&homes, SLOW_PACE);
    game.wait_for_progress();
    drop(relay);
    let _relay = internet.start_relay();
    let [host, guest] = game.games;
    for exit in assert_verified(host, guest) {
        assert!(paths(&exit).iter().all(|&kind| kind == "relay"), "{}", exit.stderr);
    }
}

#[test]
fn a_relayed_match_pauses_while_the_relay_is_down_and_then_goes_on() {
    if !namespaces::are_available() {
        return;
    }
    let internet = Internet::start();
    let relay = internet.start_relay();
    let homes = [Access::UdpBlocked; 2].map(|access| internet.add_home(access));
    let mut game = Match::start(&homes, ["--pace", "50"]);
    game.wait_for_progress();
    drop(relay);
    let [mut host, mut guest] = game.games;
    host.expect("link_lost");
    guest.expect("link_lost");
    let _relay = internet.start_relay();
    assert_verified(host, guest);
}

#[test]
fn a_public_host_is_reached_though_the_relay_is_down_from_the_start() {
    if !namespaces::are_available() {
        return;
    }
    let internet = Internet::start();
    let homes = [Access::Public, Access::RandomPorts].map(|access| internet.add_home(access));
    Match::start(&homes, ["--pace", "0"]).assert_ends_without_a_pause_on("direct");
}
