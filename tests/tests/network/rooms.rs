//! Who gets into a room, what a hostile member cannot do to it, and a room across the internet.

use std::time::Duration;

use sealbound_net::control::room::RoomMessage;
use sealbound_net::control::{Control, Envelope};
use sealbound_net::link::{Bind, Endpoint, Invite, Link};
use sealbound_net::{Identity, PROTOCOL_VERSION};
use sealbound_rules::RULES_VERSION;
use sealbound_tests::internet::{Access, Internet, RELAY_URL};
use sealbound_tests::{namespaces, starter_deck};

use crate::player::{Player, paths, wait_for_step};

const HOST: [&str; 5] = ["room", "host", "--headless", "--bind", "127.0.0.1:0"];

/// A member that is let in, and then does only what the test makes it do.
async fn rogue(invite: &str, seed: u8) -> Link {
    let Invite { addresses, key, token } = invite.parse().unwrap();
    let endpoint = Endpoint::open(&Identity::from_seed(&[seed; 32]), Bind::towards(&addresses, 0));
    let link = endpoint.unwrap().dial(&addresses, Some(key)).await.unwrap();
    let edition =
        format!("{PROTOCOL_VERSION}.{RULES_VERSION}.{}", starter_deck::cards_and_deck().0.digest());
    link.send(
        &Envelope::from(Control::EnterRoom {
            name: "Rogue".into(),
            token,
            edition,
            is_observer: false,
        })
        .to_bytes(),
    );
    link
}

#[test]
fn each_who_cannot_come_in_is_told_why() {
    let [olga, ann] = [(); 2].map(|()| Player::on_loopback());
    let mut room = olga.start(&[&HOST[..], &["--invite-only", "--commands"]].concat());
    let invite = room.expect_invite();
    let join = |invite: &str| ann.start(&["room", "join", invite, "--headless"]);
    ann.join(&invite, &[]).finish().assert_fails_with("a room, not a match");
    let without_token = Invite { token: None, ..invite.parse().unwrap() }.to_string();
    join(&without_token).finish().assert_fails_with("only guests with its current invite");
    olga.start(&HOST).finish().assert_fails_with("already in a room");

    let mut member = join(&invite);
    member.expect("room_entered");
    join(&invite).finish().assert_fails_with("already in a room");
    room.type_line("close");
    member.finish().assert_fails_with("has closed the room");
    assert_eq!(room.finish().status, Some(0));
}

#[test]
fn the_thirty_third_member_finds_no_place() {
    let [olga, ann] = [(); 2].map(|()| Player::on_loopback());
    let mut room = olga.start(&HOST);
    let invite = room.expect_invite();
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let admitted = async |seed| {
        let mut link = rogue(&invite, seed).await;
        assert!(matches!(
            Envelope::from_bytes(&link.receive().await.unwrap()),
            Ok(Envelope::Room(_))
        ));
        link
    };
    let _members = Vec::from_iter((0..32).map(|seed| runtime.block_on(admitted(seed))));
    ann.start(&["room", "join", &invite, "--headless"]).finish().assert_fails_with("no place left");
}

#[test]
fn members_who_flood_send_rubbish_or_never_read_hold_up_no_tournament() {
    let [olga, ann, bo] = [(); 3].map(|()| Player::on_loopback());
    let mut room = olga.start(&[&HOST[..], &["--players", "2"]].concat());
    let invite = room.expect_invite();
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let say = RoomMessage::Say { text: "spam".into() }.to_json();
    let floods = [
        Envelope::Room(&say),
        Envelope::Room(b"{"),
        Envelope::Record(&[0; 100_000]),
        Envelope::Peer(b"x"),
    ];
    runtime.block_on(async {
        for (flood, seed) in floods.into_iter().zip(1..) {
            let mut link = rogue(&invite, seed).await;
            (0..if seed == 3 { 30 } else { 1_000 }).for_each(|_| link.send(&flood.to_bytes()));
            let dropped = async { while link.receive().await.is_ok() {} };
            tokio::time::timeout(Duration::from_secs(60), dropped).await.unwrap();
        }
    });
    let silent = runtime.block_on(rogue(&invite, 9));
    for player in [&ann, &bo].map(|it| it.start(&["room", "join", &invite, "--headless"])) {
        assert_eq!(player.finish().standings()["final"], true);
    }
    drop(silent);
    let exit = room.finish();
    assert_eq!(exit.status, Some(0));
    assert!(exit.all("room_chat").count() <= 12);
}

#[test]
fn a_room_is_joined_through_a_relay_and_its_invite_outlasts_a_crash() {
    if !namespaces::are_available() {
        return;
    }
    let internet = Internet::start();
    let _relay = internet.start_relay();
    let homes = [Access::RandomPorts; 3].map(|access| internet.add_home(access));
    let [olga, ann, bo] = homes.each_ref().map(|home| Player::at(&home.computer));
    let host = || {
        olga.start(&[
            "room",
            "host",
            "--headless",
            "--players",
            "2",
            "--spectators",
            "--relay",
            RELAY_URL,
        ])
    };
    let mut room = host();
    let invite = room.expect_invite();
    let join = |player: &Player| {
        player.start(&["room", "join", &invite, "--headless", "--relay", RELAY_URL])
    };
    let mut players = [&ann, &bo].map(join);
    wait_for_step(&mut players[0], 5);
    room.kill();
    let (room, exits) = (host(), players.map(|player| player.finish()));
    let room = room.finish();
    for exit in &exits {
        assert_eq!((exit.status, exit.standings()), (Some(0), room.standings()), "{}", exit.stderr);
        assert_eq!(paths(exit), ["relay"]);
    }
}
