//! Which guest a host admits, and clients that must not keep a real guest out.

use std::fs;

use sealbound_net::Identity;
use sealbound_net::link::{Bind, Endpoint, Invite, Link};
use sealbound_rules::Seat;
use sealbound_tests::starter_deck::handshake;
use tokio::runtime::Runtime;

use crate::player::{Player, SLOW_PACE, address_of, assert_verified, text, wait_for_step};

const JOIN_REQUEST: &[u8] =
    b"\0{\"kind\":\"knock\",\"name\":\"x\",\"new_match\":true,\"unfinished\":[]}";

#[test]
fn an_invite_only_host_wants_the_token_and_a_third_player_is_refused() {
    let [ann, bo, cy] = [(); 3].map(|()| Player::on_loopback());
    let (mut host, invite) = ann.host(&["--invite-only"]);
    cy.join(&address_of(&host), &[])
        .finish()
        .assert_fails_with("only guests with its current invite");

    let mut guest = bo.join(&invite, &["--pace", "50"]);
    wait_for_step(&mut host, 1);
    wait_for_step(&mut guest, 1);
    // With the guest stopped, the match cannot end before the third player asks to join.
    guest.signal("STOP");
    cy.join(&invite, &[]).finish().assert_fails_with("the table is full");
    guest.signal("CONT");
    assert_verified(host, guest);
}

#[test]
fn friends_are_known_by_key_and_both_sides_see_the_same_check_words() {
    let [ann, bo, impostor] = [(); 3].map(|()| Player::on_loopback());
    for (player, known_as) in [(&bo, "stranger"), (&bo, "friend"), (&impostor, "new_key")] {
        let (mut host, _) = ann.host(&SLOW_PACE);
        let mut guest = player.join(&address_of(&host), &["--name", "Bo"]);
        let (at_host, at_guest) = (host.expect("started"), guest.expect("started"));
        assert_eq!(at_host["acquaintance"], known_as);
        assert_eq!(text(&at_host["check_words"]), text(&at_guest["check_words"]));
    }
}

#[test]
fn two_players_who_chose_no_name_are_not_mistaken_for_each_other() {
    let [ann, bo, cy] = [(); 3].map(|()| Player::on_loopback());
    for nameless in [&bo, &cy] {
        let (mut host, invite) = ann.host(&SLOW_PACE);
        let _guest = nameless.join(&invite, &[]);
        assert_eq!(host.expect("started")["acquaintance"], "stranger");
    }
}

#[test]
fn a_card_set_mismatch_is_shown_on_both_sides_and_the_host_keeps_waiting() {
    let (ann, bo) = (Player::on_loopback(), Player::on_loopback());
    let cards = bo.path("cards");
    let mouse = r#"{"version": 1, "cards": [{"id": "test_mouse", "name": {"en": "Test Mouse"},
        "tags": ["type.minion"], "attack": 1, "health": 1}]}"#;
    fs::create_dir(&cards).unwrap();
    fs::write(cards.join("mouse.json"), mouse).unwrap();

    let (mut host, invite) = ann.host(&[]);
    let refused = bo.join(&invite, &["--cards", cards.to_str().unwrap()]).finish();
    refused.assert_fails_with("card set");
    let digests = |message: &str| {
        let words = message.split(|c: char| !c.is_ascii_hexdigit()).filter(|word| word.len() >= 8);
        words.map(str::to_owned).collect::<Vec<_>>()
    };
    let mut at_host = digests(&text(&host.expect("setback")["message"]));
    at_host.reverse();
    assert_eq!(at_host.len(), 2);
    assert_eq!(at_host, digests(&refused.stderr));
    assert_verified(host, bo.join(&invite, &[]));
}

#[test]
fn clients_that_send_garbage_stall_or_never_read_do_not_keep_the_guest_out() {
    let (ann, bo) = (Player::on_loopback(), Player::on_loopback());
    let (host, invite) = ann.host(&[]);
    let addresses = invite.parse::<Invite>().unwrap().addresses;

    let runtime = Runtime::new().unwrap();
    let _clients: Vec<Link> = runtime.block_on(async {
        let stranger = Identity::from_seed(&[9; 32]);
        let endpoint = Endpoint::bind(&stranger, Bind::towards(&addresses, 0)).unwrap();
        let mut noise = blake3::Hasher::new().finalize_xof();
        let mut clients = Vec::new();
        for index in 0..80_u8 {
            let mut link = endpoint.dial(&addresses, None).await.unwrap();
            let (asks_to_join, sends_garbage) = (index & 1 == 0, index & 2 == 0);
            if asks_to_join {
                link.send(JOIN_REQUEST);
            }
            if index == 0 {
                assert_eq!(link.receive().await.unwrap(), b"\0{\"kind\":\"enter\"}");
            }
            for _ in 0..if sends_garbage { 20 } else { 0 } {
                let mut garbage = vec![index % 3; 1 + usize::from(index) * 20];
                noise.fill(&mut garbage[1..]);
                link.send(&garbage);
            }
            clients.push(link);
        }
        clients
    });
    assert_verified(host, bo.join(&invite, &[]));
    assert_eq!(ann.history().len(), 1);
}

#[test]
fn a_client_that_says_hello_and_never_commits_loses_the_seat_to_the_guest() {
    let (ann, bo) = (Player::on_loopback(), Player::on_loopback());
    let (host, invite) = ann.host(&[]);
    let addresses = invite.parse::<Invite>().unwrap().addresses;

    let identity = Identity::from_seed(&[9; 32]);
    let runtime = Runtime::new().unwrap();
    let _idle_client = runtime.block_on(async {
        let endpoint = Endpoint::bind(&identity, Bind::towards(&addresses, 0)).unwrap();
        let mut link = endpoint.dial(&addresses, None).await.unwrap();
        link.send(JOIN_REQUEST);
        link.send(&[vec![1], handshake(Seat::Guest, &identity, "Stranger").hello()].concat());
        // The admission, the host's `Hello` and its commitment: this client now holds the seat.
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
