//! Two friends and an eavesdropper on one network, on a made-up clock.

use std::time::{Duration, Instant};

use super::friend::Friend;
use super::{Status, Visibility};
use crate::link::tunnel::Path;
use crate::{Identity, PublicKey};

fn identity(number: u8) -> Identity {
    Identity::from_seed(&[number; 32])
}

fn path(side: usize) -> Path {
    Path::Direct(([192, 168, 1, side as u8], 4000).into())
}

fn on_local_network(challenge: Option<u32>) -> Visibility {
    let status = Status { challenge, ..Status::default() };
    Visibility { on_local_network: Some(status), ..Visibility::default() }
}

struct Network {
    sides: [Friend; 2],
    is_up: bool,
    /// Every heartbeat, by its sender.
    recorded: [Vec<Vec<u8>>; 2],
    now: Instant,
}

impl Network {
    /// Each side is an identity and whom it takes for a friend.
    fn new(sides: [(u8, u8); 2]) -> Self {
        let now = Instant::now();
        let sides = sides.map(|(own, other)| {
            let mut friend =
                Friend::new(&identity(own), identity(other).public_key(), now).unwrap();
            friend.set_visibility(on_local_network(None), now);
            friend
        });
        Self { sides, is_up: true, recorded: Default::default(), now }
    }

    fn of_friends() -> Self {
        let mut network = Self::new([(1, 2), (2, 1)]);
        assert_eq!(network.after(1), [true; 2]);
        network
    }

    fn deliver(&mut self) {
        for from in [0, 1].repeat(4) {
            while let Some((_, heartbeat)) = self.sides[from].poll_heartbeat() {
                if self.is_up {
                    self.sides[1 - from].handle_heartbeat(&path(from), &heartbeat, self.now);
                }
                self.recorded[from].push(heartbeat);
            }
        }
    }

    /// Whether each side sees the other after that many seconds.
    fn after(&mut self, seconds: u32) -> [bool; 2] {
        self.deliver();
        for _ in 0..seconds {
            self.now += Duration::from_secs(1);
            self.sides.iter_mut().for_each(|side| side.handle_time(self.now));
            self.deliver();
        }
        self.sides.each_ref().map(|side| side.sighting().is_some())
    }

    fn challenge_seen_by(&self, side: usize) -> Option<u32> {
        self.sides[side].sighting().unwrap().status.challenge
    }
}

#[test]
fn friends_see_each_other_while_the_network_is_up() {
    let mut network = Network::of_friends();
    assert!((0..120).all(|_| network.after(1) == [true; 2]));
    network.is_up = false;
    assert_eq!(network.after(18), [false; 2]);
    network.after(600);
    network.is_up = true;
    assert_eq!(network.after(30), [true; 2]);
}

#[test]
fn a_new_status_and_a_goodbye_arrive_at_once() {
    let mut network = Network::of_friends();
    network.sides[0].set_visibility(on_local_network(Some(7)), network.now);
    network.deliver();
    assert_eq!(network.challenge_seen_by(1), Some(7));
    network.sides[0].set_visibility(Visibility::default(), network.now);
    assert_eq!(network.after(0), [false; 2]);

    let sent = network.recorded[0].len();
    assert_eq!(network.after(60), [false; 2]);
    assert_eq!(network.recorded[0].len(), sent, "a hidden player answers nothing");
}

#[test]
fn one_who_is_no_friend_gets_no_answer() {
    let mut network = Network::new([(1, 2), (3, 1)]);
    network.sides[1].handle_time(network.now);
    assert_eq!(network.after(0), [false; 2]);
    assert_eq!(network.recorded.each_ref().map(Vec::len), [0, 1]);
}

#[test]
fn recorded_heartbeats_show_nobody_as_online_and_get_few_answers() {
    let mut network = Network::of_friends();
    network.after(60);
    network.is_up = false;
    network.after(20);
    let listener = &mut network.sides[0];
    for heartbeat in network.recorded.concat().iter().cycle().take(1_000) {
        listener.handle_heartbeat(&path(9), heartbeat, network.now);
    }
    assert_eq!(listener.sighting(), None);
    assert_eq!(std::iter::from_fn(|| listener.poll_heartbeat()).count(), 32);
}

#[test]
fn an_overtaken_heartbeat_does_not_bring_back_an_old_status() {
    let mut network = Network::of_friends();
    let old = network.recorded[0].clone();
    network.after(1);
    network.sides[0].set_visibility(on_local_network(Some(7)), network.now);
    network.deliver();
    for heartbeat in old {
        network.sides[1].handle_heartbeat(&path(0), &heartbeat, network.now);
    }
    assert_eq!(network.challenge_seen_by(1), Some(7));
}

#[test]
fn a_weak_key_is_no_friend() {
    let mut neutral_point = [0; 32];
    neutral_point[0] = 1;
    assert!(Friend::new(&identity(1), PublicKey(neutral_point), Instant::now()).is_none());
}
