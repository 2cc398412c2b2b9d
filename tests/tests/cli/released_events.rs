//! Every command still prints the JSON events of each release, and exits with the same status.
//!
//! `Running` checks the type of each field. These tests reach the events, and so prove that none
//! has gone. Those that need a network or a dispute, such as `found`, are left to the network tests.

use std::fs;
use std::path::Path;

use sealbound_net::link::{Bind, Endpoint};
use sealbound_net::{Identity, Output, Pair, Record, Verdict};
use sealbound_rules::{Format, Hash, PerSeat, Seat};
use sealbound_tests::{Running, starter_deck};
use serde_json::json;
use tokio::runtime::Runtime;

use crate::cards::FOX;
use crate::facts::Facts;
use crate::simulate::PARADOX;
use crate::work_dir::WorkDir;

fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/0.1.0").join(name)).unwrap()
}

#[test]
fn cards_and_decks() {
    let dir = WorkDir::with(&[
        ("bad/fox.json", FOX.replace("taunt", "tant").as_bytes()),
        ("draft.txt", b"Class: Warden\nsome words\n2 Ash Wolf\n"),
    ]);
    let mut facts = Facts::default();
    for line in [
        "cards list",
        "cards check",
        "cards check bad",
        "cards schema",
        "cards sheet",
        "deck list",
        "deck check wolf-pack",
        "deck check draft.txt",
        "deck check absent",
        "deck tune --class warden --games 100 --bot greedy",
        "man .",
        "no-such-command",
        "history --no-such-flag",
    ] {
        facts.run(&dir, line);
    }
    facts.assert_hold("cards-and-decks.txt");
}

#[test]
fn simulations_and_scenarios() {
    let scenario = |life| format!("version 1\ncase Life\nyou life: 5\nexpect you life: {life}\n");
    let dir = WorkDir::with(&[
        ("mine/paradox.json", PARADOX.as_bytes()),
        ("passes.scenario", scenario(5).as_bytes()),
        ("fails.scenario", scenario(6).as_bytes()),
    ]);
    let mut facts = Facts::default();
    let failed = facts.run(&dir, "simulate --check --deck-a random --deck-b random --cards mine");
    let file = failed.all("failure").next().expect("a game fails")["file"].as_str().unwrap();
    let saved = fs::read_to_string(dir.path(file)).unwrap();
    dir.write("fails.json", &saved);
    dir.write("passes.json", saved.replace(r#""at_most":1}"#, r#""at_most":-99}"#));
    for line in [
        "simulate --games 2",
        "simulate --runs 2 --bot-a greedy",
        "simulate --replay fails.json",
        "simulate --replay passes.json",
        "scenario passes.scenario",
        "scenario fails.scenario",
    ] {
        facts.run(&dir, line);
    }
    facts.assert_hold("simulations.txt");
}

/// A match that ends after the first command, which is the legal one at `choice`.
fn record_of_one_command(choice: usize) -> Vec<u8> {
    let (cards, deck) = starter_deck::cards_and_deck();
    let mut pair = Pair::new(&cards, Format::STANDARD, PerSeat([&deck; 2]), Hash([1; 32])).unwrap();
    let mut legal = Vec::new();
    pair.peer(pair.to_move().unwrap()).view().legal_commands(&mut legal);
    pair.play(legal[choice]).unwrap();
    pair.peer(Seat::Host).record().to_bytes()
}

/// A record with its last messages cut off, up to the winner's audit.
fn without_audit(record: &[u8]) -> &[u8] {
    let verdict = |bytes| Some(Record::from_bytes(bytes).ok()?.judge().ok()?.verdict);
    let mut prefixes = (0..record.len()).rev().map(|length| &record[..length]);
    prefixes.find(|prefix| verdict(prefix) == Some(Verdict::Unverified)).unwrap()
}

#[test]
fn records_and_history() {
    let dir = WorkDir::with(&[
        ("verified.record", &fixture("small.record")),
        ("verified.log", &fixture("small.log")),
        ("desync.record", &fixture("small-desync.record")),
        ("desync.log", &fixture("small-desync.log")),
        ("unverified.record", without_audit(&fixture("small.record"))),
        ("unfinished.record", &record_of_one_command(0)),
        ("taken-back.record", &record_of_one_command(1)),
        ("profile/profile.sqlite", &fixture("profiles/ann/profile.sqlite")),
    ]);
    let mut facts = Facts::default();
    for line in [
        "verify verified.record",
        "verify unverified.record",
        "verify unfinished.record",
        "verify desync.record",
        "verify unfinished.record taken-back.record",
        "verify absent.record",
        "replay verified.record --headless",
        "desync desync.record",
        "desync verified.record",
        "desync verified.log desync.log",
        "desync verified.log verified.record",
        "history",
        "friends",
    ] {
        facts.run(&dir, line);
    }
    facts.assert_hold("records.txt");
}

#[cfg(unix)]
#[test]
fn matches() {
    let (ann, bo) = (WorkDir::new(), WorkDir::with(&[("mine/fox.json", FOX.as_bytes())]));
    let host = || {
        let mut host = ann.start(&["host", "--headless", "--bind", "127.0.0.1:0", "--name", "Ann"]);
        let invite = host.expect_invite();
        (host, invite)
    };
    let join = |at: &str, flags: &[&str]| bo.start(&[&["join", at, "--headless"], flags].concat());
    let mut facts = Facts::default();

    let (mut first, invite) = host();
    facts.finish("join with other cards", join(&invite, &["--cards", "mine"]));
    first.expect("setback");
    let mut guest = join(&invite, &["--pace", "3600000"]);
    for player in [&mut first, &mut guest] {
        player.expect_where("step", |step| step["step"] == 1);
    }
    guest.signal("TERM");
    facts.finish("join and leave", guest);
    first.expect("link_lost");
    facts.finish("resume to the end", bo.start(&["resume", "--headless"]));
    facts.finish("host to the end", first);

    let (second, invite) = host();
    facts.finish("join to a desync", join(&invite, &["--drift", "20"]));
    facts.finish("host to a desync", second);

    let guest = host_as_a_person(|address| join(address, &[]));
    facts.finish("join, chat and leave", guest);
    facts.assert_hold("matches.txt");
}

#[test]
fn a_watched_series() {
    let [ann, bo, cy] = [(); 3].map(|()| WorkDir::new());
    let line =
        "host --headless --bind 127.0.0.1:0 --format sealed --best-of 3 --clock 600 --spectators";
    let mut host = ann.start(&Vec::from_iter(line.split(' ')));
    let invite = host.expect_invite();
    let mut spectator = cy.start(&["watch", &invite, "--headless"]);
    spectator.expect("watching");
    let guest = bo.start(&["join", &invite, "--headless", "--pace", "5"]);

    let mut facts = Facts::default();
    facts.finish("join a series", guest);
    facts.finish("host a series", host);
    facts.add("watch", "watch a series", &spectator.finish());
    facts.assert_hold("series.txt");
}

/// Does what only a host at the window does: lets the guest wait, and chats. Then the guest leaves.
#[cfg(unix)]
fn host_as_a_person(join: impl FnOnce(&str) -> Running) -> Running {
    const CONTROL: u8 = 0;
    const HELLO: u8 = 1;
    const SEALED: u8 = 2;
    let control = |json: serde_json::Value| [&[CONTROL], json.to_string().as_bytes()].concat();

    Runtime::new().unwrap().block_on(async {
        let identity = Identity::from_seed(&[9; 32]);
        let bind = Bind::Exactly(([127, 0, 0, 1], 0).into());
        let endpoint = Endpoint::bind(&identity, bind).unwrap();
        let mut listener = endpoint.listen();
        let mut guest = join(&endpoint.local_address().to_string());
        let accepted = tokio::time::timeout(std::time::Duration::from_secs(150), listener.accept());
        let (mut link, _join_request) = accepted.await.expect("the guest dials").unwrap();

        // The guest knows this name under another key.
        let handshake = starter_deck::handshake(Seat::Host, &identity, "Ann");
        link.send(&control(json!({"kind": "wait", "name": "Ann"})));
        link.send(&control(json!({"kind": "enter"})));
        link.send(&[vec![HELLO], handshake.hello()].concat());
        let hello = link.receive().await.unwrap();
        let mut peer = handshake.finish(&hello[1..], link.peer_key()).unwrap();
        loop {
            while let Some(output) = peer.poll() {
                if let Output::Send(message) = output {
                    link.send(&[vec![SEALED], message].concat());
                }
            }
            if peer.is_running() && peer.view().prompt().is_some() {
                break;
            }
            if let [SEALED, message @ ..] = &link.receive().await.unwrap()[..] {
                peer.receive(message).unwrap();
            }
        }

        guest.expect("started");
        let emotes = ["hello", "well_played", "thanks", "wow", "oops", "thinking"];
        let remarks = emotes.map(|emote| json!({"emote": emote}));
        for remark in remarks.into_iter().chain([json!({"text": "Good luck"})]) {
            link.send(&control(json!({"kind": "say", "remark": remark})));
            guest.expect("chat");
        }
        guest.signal("TERM");
        while guest.next_event().is_some() {}
        guest
    })
}
