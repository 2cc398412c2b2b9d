//! Peers on a real link that refuse late, withhold, die at the wrong moment or run release 0.1.0.

use std::time::Duration;

use sealbound_net::control::{Control, Envelope, JoinRequest};
use sealbound_net::link::{Bind, Endpoint, Invite, Link};
use sealbound_net::{Handshake, Identity, Output, Peer};
use sealbound_rules::Seat;
use sealbound_tests::Running;
use sealbound_tests::starter_deck::{entrant, handshake};
use serde_json::json;
use tokio::runtime::Runtime;

use crate::player::{Player, address_of, assert_verified, text};

/// A join request as release 0.1.0 sends it, whose cards are not today's.
const OLD_JOIN_REQUEST: &[u8] =
    b"\0{\"kind\":\"knock\",\"name\":\"x\",\"new_match\":true,\"unfinished\":[],\"cards\":\"2916\"}";
const ENTER: &[u8] = b"\0{\"kind\":\"enter\"}";
const TABLE_FULL: &[u8] = b"\0{\"kind\":\"refused\",\"reason\":\"table_full\"}";
const HELLO: u8 = 1;
const PEER: u8 = 2;
const CARDS: u8 = 3;

fn identity() -> Identity {
    Identity::from_seed(&[9; 32])
}

/// The identity in a player's profile, so that a test can stand in for their game.
fn identity_of(player: &Player<'_>) -> Identity {
    drop(player.host(&[]));
    let database = rusqlite::Connection::open(player.path("profile/profile.sqlite")).unwrap();
    let seed = database.query_row("SELECT seed FROM identity", [], |row| row.get(0));
    Identity::from_seed(&seed.unwrap())
}

/// Listens, lets `guest` join, and gives its process and its link.
async fn accept(guest: &Player<'_>, identity: &Identity) -> (Running, Link) {
    let endpoint = Endpoint::bind(identity, Bind::Exactly(([127, 0, 0, 1], 0).into())).unwrap();
    let mut listener = endpoint.listen();
    let process = guest.join(&endpoint.local_address().to_string(), &[]);
    (process, listener.accept().await.unwrap().0)
}

async fn dial(invite: &str, identity: &Identity) -> Option<Link> {
    let addresses = invite.parse::<Invite>().unwrap().addresses;
    let endpoint = Endpoint::bind(identity, Bind::towards(&addresses, 0)).unwrap();
    endpoint.dial(&addresses, None).await.ok()
}

/// Dials a host as `identity`, and is let in.
async fn enter(invite: &str, identity: &Identity) -> Link {
    let mut link = dial(invite, identity).await.unwrap();
    link.send(OLD_JOIN_REQUEST);
    assert_eq!(link.receive().await.unwrap(), ENTER);
    link
}

async fn exchange_hellos(handshake: Handshake, link: &mut Link) -> Result<Peer, String> {
    link.send(&[vec![HELLO], handshake.hello()].concat());
    let theirs = link.receive().await.unwrap();
    handshake.finish(&theirs[1..], link.peer_key()).map_err(|error| error.to_string())
}

/// Plays honestly until the other side has sent `count` frames, and withholds what follows them.
async fn take_frames(count: usize, peer: &mut Peer, link: &mut Link) {
    for _ in 0..count {
        while let Some(output) = peer.poll() {
            if let Output::Send(message) = output {
                link.send(&[vec![PEER], message].concat());
            }
        }
        let mut message = link.receive().await.unwrap();
        while message[0] != PEER {
            message = link.receive().await.unwrap();
        }
        peer.receive(&message[1..]).unwrap();
    }
}

/// A rogue host that has had `count` of the guest's frames: deck, class, commitment and beacon value.
async fn host_until(count: usize, guest: &Player<'_>) -> (Running, Link, Peer) {
    let (process, mut link) = accept(guest, &identity()).await;
    // A message that only a later release knows is ignored.
    link.send(b"\0{\"kind\":\"chatter\"}");
    link.send(ENTER);
    let handshake = handshake(Seat::Host, &identity(), "Rogue");
    let mut peer = exchange_hellos(handshake, &mut link).await.unwrap();
    take_frames(count, &mut peer, &mut link).await;
    (process, link, peer)
}

#[test]
fn a_host_that_refuses_after_seeing_anything_leaves_the_guest_with_the_match() {
    Runtime::new().unwrap().block_on(async {
        for frames in 1..=4 {
            let bo = Player::on_loopback();
            let (guest, link, peer) = host_until(frames, &bo).await;
            let has_seen_hand = !peer.view().state().hands[Seat::Host].is_empty();
            assert_eq!(has_seen_hand, frames == 4);
            link.send(TABLE_FULL);
            assert!(guest.finish().stderr.contains("the table is full"));
            let verdicts: Vec<_> = bo.history().iter().map(|it| text(&it["verdict"])).collect();
            assert_eq!(verdicts, vec!["unfinished"; usize::from(frames > 1)], "{frames} frames");
        }
    });
}

#[test]
fn a_connected_host_that_withholds_its_class_or_its_beacon_value_is_given_up_on() {
    Runtime::new().unwrap().block_on(async {
        let guests = [Player::on_loopback(), Player::on_loopback()];
        let waiting = [host_until(1, &guests[0]).await, host_until(3, &guests[1]).await];
        for (guest, _link, _) in waiting {
            let exit = guest.finish();
            assert!(exit.stderr.contains("connected but does not answer"), "{}", exit.stderr);
            let result = exit.result();
            assert_eq!(json!([result["verdict"], result["waiting_for"]]), json!(["unfinished", 0]));
        }
    });
}

#[test]
fn a_host_killed_before_the_guest_signed_lets_that_guest_in_again() {
    let (ann, bo) = (Player::on_loopback(), Player::on_loopback());
    let bos_identity = identity_of(&bo);
    let (host, invite) = ann.host(&[]);
    let address = address_of(&host);
    Runtime::new().unwrap().block_on(async {
        let mut link = enter(&invite, &bos_identity).await;
        exchange_hellos(handshake(Seat::Guest, &bos_identity, "Bo"), &mut link).await.unwrap();
        assert_eq!(link.receive().await.unwrap()[0], PEER, "the host has stored the match");
        host.kill();
    });
    assert_eq!((ann.history().len(), bo.history().len()), (1, 0));

    let mut host = ann.resume(&[]);
    host.expect("listening");
    Player::on_loopback().join(&address, &[]).finish().assert_fails_with("its current invite");
    assert_verified(host, bo.join(&invite, &[]));
    assert_eq!((ann.history().len(), bo.history().len()), (1, 1));
}

#[test]
fn a_guest_forgets_an_unanswered_match_that_its_host_did_not_keep() {
    let (ann, bo) = (Player::on_loopback(), Player::on_loopback());
    Runtime::new().unwrap().block_on(async {
        let identity = identity_of(&ann);
        let (mut guest, mut link) = accept(&bo, &identity).await;
        link.send(ENTER);
        let mut peer =
            exchange_hellos(handshake(Seat::Host, &identity, "Ann"), &mut link).await.unwrap();
        take_frames(1, &mut peer, &mut link).await;
        guest.expect("started");
    });
    assert_eq!(bo.history().len(), 1);
    let (_host, invite) = ann.host(&[]);
    let refused = bo.resume(&["--invite", &invite]).finish();
    refused.assert_fails_with("the host does not have this match");
    assert!(bo.history().is_empty());
}

#[test]
fn dropping_the_link_again_and_again_does_not_make_a_host_wait_for_ever() {
    let ann = Player::on_loopback();
    let (mut host, invite) = ann.host(&["--wait", "2"]);
    let returns = Runtime::new().unwrap().block_on(async {
        let mut link = enter(&invite, &identity()).await;
        let handshake = handshake(Seat::Guest, &identity(), "Rogue");
        let mut peer = exchange_hellos(handshake, &mut link).await.unwrap();
        take_frames(2, &mut peer, &mut link).await;
        let request = JoinRequest::resuming("Rogue".to_owned(), peer.match_id().to_string());
        let request = Envelope::from(Control::Join(request)).to_bytes();
        for returns in 0..20 {
            drop(link);
            tokio::time::sleep(Duration::from_secs(1)).await;
            if host.events_within(Duration::ZERO).contains(&"result".to_owned()) {
                return returns;
            }
            let Some(again) = dial(&invite, &identity()).await else { return returns };
            link = again;
            link.send(&request);
            let _ = link.receive().await;
        }
        20
    });
    assert!(returns < 20);
    assert_eq!(host.finish().result()["verdict"], "unfinished");
}

#[test]
fn a_client_of_protocol_1_and_this_one_both_learn_what_differs_in_either_seat() {
    let old = |seat| Handshake::new(entrant(seat, &identity(), "Old")).unwrap();
    let (here, there) = ("protocol version is 2 here and 1 there", "with protocol version 2");
    Runtime::new().unwrap().block_on(async {
        let ann = Player::on_loopback();
        let (mut host, invite) = ann.host(&[]);
        let mut link = enter(&invite, &identity()).await;
        assert!(exchange_hellos(old(Seat::Guest), &mut link).await.unwrap_err().contains(there));
        assert!(text(&host.expect("setback")["message"]).contains(here));

        // That release offers its cards, since they are not today's.
        let (guest, mut link) = accept(&ann, &identity()).await;
        link.send(&[&[CARDS], br#"{"version":1,"cards":[]}"#.as_slice()].concat());
        assert!(exchange_hellos(old(Seat::Host), &mut link).await.unwrap_err().contains(there));
        guest.finish().assert_fails_with(here);
    });
}
