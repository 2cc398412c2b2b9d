//! Who gets the seat, and what cannot keep the real guest from it.

use std::fs;
use std::sync::Arc;

use sealbound_net::link::{Bind, Endpoint, Invite, Link};
use sealbound_net::{Entrant, Handshake, Identity, MatchSecret, Output};
use sealbound_rules::decklist::DeckList;
use sealbound_rules::{CardSet, Format, Seat};
use tokio::runtime::Runtime;

use crate::player::{Player, SLOWLY, address_of, assert_verified, reach_step, text};

const KNOCK: &[u8] = b"\0{\"kind\":\"knock\",\"name\":\"x\",\"new_match\":true,\"unfinished\":[]}";

fn handshake(seat: Seat, identity: &Identity) -> Handshake {
    let cards = Arc::new(CardSet::load(sealbound_assets::CARDS.files()).unwrap());
    let (_, starter) = sealbound_assets::DECKS.files().next().unwrap();
    let entrant = Entrant {
        seat,
        identity: identity.clone(),
        name: "Stranger".into(),
        deck: DeckList::read(starter, &cards).into_deck(),
        cards,
        format: Format::STANDARD,
        secret: MatchSecret::from_bytes([9; 32]),
    };
    Handshake::new(entrant).unwrap()
}

#[test]
fn an_invite_only_host_wants_the_token_and_a_third_player_finds_the_table_full() {
    let [ann, bo, cy] = [(); 3].map(|()| Player::on_loopback());
    let (mut host, invite) = ann.host(&["--invite-only"]);
    cy.join(&address_of(&host), &[])
        .finish()
        .assert_fails_with("only guests with its current invite");

    let mut guest = bo.join(&invite, &["--pace", "50"]);
    reach_step(&mut host, 1);
    reach_step(&mut guest, 1);
    // The match stands still, so it cannot end before the third player knocks.
    guest.signal("STOP");
    cy.join(&invite, &[]).finish().assert_fails_with("the table is full");
    guest.signal("CONT");
    assert_verified(host, guest);
}

#[test]
fn friends_are_known_by_key_and_both_sides_see_the_same_check_words() {
    let [ann, bo, impostor] = [(); 3].map(|()| Player::on_loopback());
    for (player, known_as) in [(&bo, "stranger"), (&bo, "friend"), (&impostor, "new_key")] {
        let (mut host, _) = ann.host(&SLOWLY);
        let mut guest = player.join(&address_of(&host), &["--name", "Bo"]);
        let (at_host, at_guest) = (host.expect("started"), guest.expect("started"));
        assert_eq!(at_host["acquaintance"], known_as);
        assert_eq!(text(&at_host["check_words"]), text(&at_guest["check_words"]));
    }
}

#[test]
fn two_players_who_chose_no_name_are_not_taken_for_one() {
    let [ann, bo, cy] = [(); 3].map(|()| Player::on_loopback());
    for nameless in [&bo, &cy] {
        let (mut host, invite) = ann.host(&SLOWLY);
        let _guest = nameless.join(&invite, &[]);
        assert_eq!(host.expect("started")["acquaintance"], "stranger");
    }
}

#[test]
fn other_cards_are_shown_on_both_sides_and_the_host_waits_on() {
    let (ann, bo) = (Player::on_loopback(), Player::on_loopback());
    let cards = bo.path("cards");
    let mouse = r#"{"version": 1, "cards": [{"id": "test_mouse", "name": {"en": "Test Mouse"},
        "tags": ["type.minion"], "attack": 1, "health": 1}]}"#;
    fs::create_dir(&cards).unwrap();
    fs::write(cards.join("mouse.json"), mouse).unwrap();

    let (mut host, invite) = ann.host(&[]);
    let refused = bo.join(&invite, &["--cards", cards.to_str().unwrap()]).finish();
    refused.assert_fails_with("card set");
    let digests = |sentence: &str| {
        let words = sentence.split(|c: char| !c.is_ascii_hexdigit()).filter(|word| word.len() >= 8);
        words.map(str::to_owned).collect::<Vec<_>>()
    };
    let mut at_host = digests(&text(&host.expect("setback")["message"]));
    at_host.reverse();
    assert_eq!(at_host.len(), 2);
    assert_eq!(at_host, digests(&refused.stderr));
    assert_verified(host, bo.join(&invite, &[]));
}

#[test]
fn callers_that_babble_stall_or_never_read_do_not_keep_the_guest_out() {
    let (ann, bo) = (Player::on_loopback(), Player::on_loopback());
    let (host, invite) = ann.host(&[]);
    let addresses = invite.parse::<Invite>().unwrap().addresses;

    let runtime = Runtime::new().unwrap();
    let _callers: Vec<Link> = runtime.block_on(async {
        let stranger = Identity::from_seed(&[9; 32]);
        let endpoint = Endpoint::bind(&stranger, Bind::towards(&addresses, 0)).unwrap();
        let mut noise = blake3::Hasher::new().finalize_xof();
        let mut callers = Vec::new();
        for index in 0..80_u8 {
            let mut link = endpoint.dial(&addresses, None).await.unwrap();
            let (knocks, babbles) = (index & 1 == 0, index & 2 == 0);
            if knocks {
                link.send(KNOCK);
            }
            if index == 0 {
                assert_eq!(link.receive().await.unwrap(), b"\0{\"kind\":\"enter\"}");
            }
            for _ in 0..if babbles { 20 } else { 0 } {
                let mut garbage = vec![index % 3; 1 + usize::from(index) * 20];
                noise.fill(&mut garbage[1..]);
                link.send(&garbage);
            }
            callers.push(link);
        }
        callers
    });
    assert_verified(host, bo.join(&invite, &[]));
    assert_eq!(ann.history().len(), 1);
}

#[test]
fn a_caller_that_says_hello_and_never_commits_loses_the_seat_to_the_guest() {
    let (ann, bo) = (Player::on_loopback(), Player::on_loopback());
    let (host, invite) = ann.host(&[]);
    let addresses = invite.parse::<Invite>().unwrap().addresses;

    let identity = Identity::from_seed(&[9; 32]);
    let runtime = Runtime::new().unwrap();
    let _squatter = runtime.block_on(async {
        let endpoint = Endpoint::bind(&identity, Bind::towards(&addresses, 0)).unwrap();
        let mut link = endpoint.dial(&addresses, None).await.unwrap();
        link.send(KNOCK);
        link.send(&[vec![1], handshake(Seat::Guest, &identity).hello()].concat());
        // Leave to enter, the host's `Hello`, and then its commitment: the squatter is seated.
        for kind in [0, 1, 2] {
            assert_eq!(link.receive().await.unwrap()[0], kind);
        }
        (0..20_000).for_each(|_| link.send(b"\0{\"kind\":\"chatter\"}"));
        link
    });
    let guest = bo.join(&address_of(&host), &[]);
    assert_verified(host, guest);
    assert_eq!(ann.history().len(), 1);
}

#[test]
fn a_guest_who_loses_the_seat_at_the_last_moment_keeps_no_match() {
    let (bo, identity) = (Player::on_loopback(), Identity::from_seed(&[9; 32]));
    Runtime::new().unwrap().block_on(async {
        let endpoint =
            Endpoint::bind(&identity, Bind::Exactly(([127, 0, 0, 1], 0).into())).unwrap();
        let mut listener = endpoint.listen();
        let guest = bo.join(&endpoint.local_address().to_string(), &[]);
        let (mut link, _knock) = listener.accept().await.unwrap();
        // What a later release may add at the door is passed over.
        link.send(b"\0{\"kind\":\"chatter\"}");
        link.send(b"\0{\"kind\":\"enter\"}");
        let handshake = handshake(Seat::Host, &identity);
        link.send(&[vec![1], handshake.hello()].concat());
        let hello = link.receive().await.unwrap();
        let mut peer = handshake.finish(&hello[1..], link.peer_key()).unwrap();
        while let Some(output) = peer.poll() {
            if let Output::Send(commitment) = output {
                link.send(&[vec![2], commitment].concat());
            }
        }
        link.send(b"\0{\"kind\":\"refused\",\"reason\":\"table_full\"}");
        guest.finish().assert_fails_with("the table is full");
    });
    assert!(bo.history().is_empty());
}
