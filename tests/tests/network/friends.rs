//! After one match, two players find each other with no invite, wherever they are.

use sealbound_tests::Running;
use sealbound_tests::internet::{Access, Home, Internet, SERVERS};
use sealbound_tests::namespaces::{self, Node};

use crate::player::{Player, SLOW_PACE, assert_verified, text, wait_for_step};

const ANN: [&str; 2] = ["--name", "Ann"];
const BO: [&str; 2] = ["--name", "Bo"];

/// Ann hosts and Bo joins with her invite. Both are killed in the middle of the match.
fn begin_match<'a>(computers: [&'a Node; 2], flags: &[&str]) -> [Player<'a>; 2] {
    let [ann, bo] = computers.map(Player::at);
    let (mut host, invite) = ann.host(&[&ANN, &SLOW_PACE, flags].concat());
    let mut guest = bo.join(&invite, &[&BO, &SLOW_PACE, flags].concat());
    wait_for_step(&mut host, 10);
    wait_for_step(&mut guest, 10);
    [ann, bo]
}

/// Ann hosts and Bo joins with her invite, and they play to the end.
fn become_friends(computers: [&Node; 2]) -> [Player<'_>; 2] {
    let [ann, bo] = computers.map(Player::at);
    let (host, invite) = ann.host(&ANN);
    assert_verified(host, bo.join(&invite, &BO));
    [ann, bo]
}

fn move_to<'a>([ann, bo]: [Player<'_>; 2], homes: &'a [Home; 2]) -> [Player<'a>; 2] {
    [ann.moved_to(&homes[0].computer), bo.moved_to(&homes[1].computer)]
}

fn call(player: &Player<'_>, friend: &str, flags: &[&str]) -> Running {
    player.play(&["join", "--friend", friend], flags)
}

fn friend_names(player: &Player<'_>) -> Vec<String> {
    player.start(&["friends"]).finish().all("friend").map(|friend| text(&friend["name"])).collect()
}

/// Where a match begins.
enum Origin {
    Internet,
    /// With internet play off, so neither has learnt of a relay from the other.
    LocalNetwork,
}

fn finish_after_both_move(origin: Origin, come_back: fn(&Player<'_>) -> Running) {
    if !namespaces::are_available() {
        return;
    }
    let internet = Internet::start();
    let _relay = internet.start_relay();
    let old_homes = [Access::Dropping; 2].map(|access| internet.add_home(access));
    let second_computer = old_homes[0].add_computer();
    let players = match origin {
        Origin::Internet => begin_match([&old_homes[0].computer, &old_homes[1].computer], &SERVERS),
        Origin::LocalNetwork => begin_match([&old_homes[0].computer, &second_computer], &[]),
    };

    let new_homes =
        [Access::RandomPorts, Access::UdpBlocked].map(|access| internet.add_home(access));
    let [ann, bo] = move_to(players, &new_homes);
    assert_verified(ann.resume(&SERVERS), come_back(&bo));
    assert_eq!([ann.history().len(), bo.history().len()], [1, 1]);
}

#[test]
fn two_who_have_both_moved_resume_their_match() {
    finish_after_both_move(Origin::Internet, |bo| bo.resume(&SERVERS));
}

#[test]
fn two_who_have_both_moved_resume_a_match_that_began_on_a_local_network() {
    finish_after_both_move(Origin::LocalNetwork, |bo| bo.resume(&SERVERS));
}

#[test]
fn calling_a_friend_who_resumes_finishes_the_old_match() {
    finish_after_both_move(Origin::Internet, |bo| call(bo, "Ann", &SERVERS));
}

#[test]
fn friends_list_each_other_and_play_again_on_a_local_network_in_the_other_seats() {
    if !namespaces::are_available() {
        return;
    }
    let internet = Internet::start();
    let home = internet.add_home(Access::Dropping);
    let second_computer = home.add_computer();
    let [ann, bo] = become_friends([&home.computer, &second_computer]);
    let record = text(&ann.history()[0]["record"]);
    let verified = ann.start(&["verify", &record]).finish();
    for (player, friends_seat) in [(&ann, 1), (&bo, 0)] {
        let listed = player.start(&["friends"]).expect("friend");
        let signer = &verified.result()["players"][friends_seat];
        assert_eq!([&listed["name"], &listed["key"]], [&signer["name"], &signer["key"]]);
    }

    let (host, _) = bo.host(&BO);
    assert_verified(host, call(&ann, "Bo", &ANN));
    assert_eq!([ann.history().len(), bo.history().len()], [2, 2]);
}

#[test]
fn friends_who_have_both_moved_play_a_new_match_through_the_relay() {
    if !namespaces::are_available() {
        return;
    }
    let internet = Internet::start();
    let _relay = internet.start_relay();
    let old_home = internet.add_home(Access::Dropping);
    let second_computer = old_home.add_computer();
    let players = become_friends([&old_home.computer, &second_computer]);

    let new_homes = [Access::RandomPorts; 2].map(|access| internet.add_home(access));
    let [ann, bo] = move_to(players, &new_homes);
    let (host, _) = ann.host(&[&ANN[..], &SERVERS].concat());
    assert_verified(host, call(&bo, "Ann", &[&BO[..], &SERVERS].concat()));
    assert_eq!([ann.history().len(), bo.history().len()], [2, 2]);
}

#[test]
fn a_name_alone_neither_reaches_a_host_nor_passes_for_a_friend() {
    if !namespaces::are_available() {
        return;
    }
    let internet = Internet::start();
    let _relay = internet.start_relay();
    let home = internet.add_home(Access::Dropping);
    let second_computer = home.add_computer();
    let [_ann, bo] = become_friends([&home.computer, &second_computer]);
    let stranger = Player::at(&home.computer);
    let (false_ann, _) = stranger.host(&[&ANN[..], &SERVERS].concat());

    call(&bo, "Cy", &SERVERS).finish().assert_fails_with("Cy");
    let newcomer = Player::at(&second_computer);
    call(&newcomer, "Ann", &SERVERS).finish().assert_fails_with("Ann");
    call(&bo, "Ann", &[&SERVERS[..], &["--wait", "3"]].concat()).finish().assert_fails_with("Ann");

    assert_eq!(false_ann.kill().all("started").next(), None);
    assert_eq!(friend_names(&bo), ["Ann"]);
    assert_eq!(bo.history().len(), 1);
}
