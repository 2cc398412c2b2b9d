//! Tournaments of bots on a switch, with crashes, absences, drops and changed files.

use std::fs;

use sealbound_tests::lan_party::LanParty;
use sealbound_tests::{Exit, Running, namespaces, scaled};
use serde_json::{Value, json};

use crate::player::{Player, wait_for_step};

fn verify(file: &str, flags: &[&str]) -> Exit {
    Player::on_loopback().start(&[&["verify", file], flags].concat()).finish()
}

/// Waits for all, and gives the file's verification, whose final standings they must all have.
fn assert_all_agree(file: &str, processes: impl IntoIterator<Item = Running>) -> Exit {
    let exits = Vec::from_iter(processes.into_iter().map(Running::finish));
    let verified = verify(file, &[]);
    assert_eq!((verified.status, &verified.standings()["final"]), (Some(0), &json!(true)));
    for exit in exits {
        assert_eq!(
            (exit.status, exit.standings()),
            (Some(0), verified.standings()),
            "{}",
            exit.stderr
        );
    }
    verified
}

fn bases(verified: &Exit) -> Vec<&str> {
    verified.all("table").map(|table| table["basis"].as_str().unwrap()).collect()
}

/// Kills a player in mid-match, the organiser while matches run, and a second player later.
fn eight_finish_through_crashes(pairing: &str, matches: usize) {
    if !namespaces::are_available() {
        return;
    }
    let party = LanParty::new(8);
    let file = party.path("file").display().to_string();
    let host = || {
        party.start(
            0,
            &[
                "room",
                "host",
                "--headless",
                "--players",
                "8",
                "--pairing",
                pairing,
                "--record",
                &file,
            ],
        )
    };
    let mut organiser = host();
    let invite = organiser.expect_invite();
    let mut players =
        Vec::from_iter((1..=8).map(|computer| party.join(computer, &invite, &["--pace", "15"])));
    let crash = |players: &mut Vec<Running>, index: usize| {
        players.remove(index).kill();
        players.insert(index, party.join(index + 1, &invite, &[]));
    };
    wait_for_step(&mut players[0], 20);
    organiser.kill();
    crash(&mut players, 0);
    players[0].expect("result");
    let mut organiser = host();
    assert_eq!(organiser.expect_invite(), invite);
    let table = organiser.expect_where("table", |table| table["round"] == 2);
    let standings = players[1].expect("standings");
    let mut rows = standings["players"].as_array().unwrap().iter();
    let name =
        rows.find(|row| row["key"] == table["players"][1]).unwrap()["name"].as_str().unwrap();
    let index = name[1..].parse::<usize>().unwrap() - 1;
    if index != 1 {
        players[index].expect("standings");
    }
    wait_for_step(&mut players[index], 10);
    crash(&mut players, index);

    let verified = assert_all_agree(&file, players.into_iter().chain([organiser]));
    assert_eq!(bases(&verified), vec!["record"; matches]);
}

#[test]
fn a_swiss_of_eight_finishes_through_crashes() {
    eight_finish_through_crashes("swiss", 12);
}

#[test]
fn a_round_robin_of_eight_finishes_through_crashes() {
    eight_finish_through_crashes("round-robin", 28);
}

#[test]
fn a_knockout_of_eight_finishes_through_crashes() {
    eight_finish_through_crashes("knockout", 7);
}

#[test]
fn a_large_field_finishes_and_each_player_has_the_organisers_file() {
    if !namespaces::are_available() {
        return;
    }
    let count = scaled(5, 32);
    let party = LanParty::new(count);
    let [file, copy] = ["file", "copy"].map(|name| party.path(name).display().to_string());
    let terms = scaled(["--format", "draft", "--best-of", "3"].as_slice(), &[]);
    let command =
        ["room", "host", "--headless", "--players", &count.to_string(), "--record", &file];
    let mut organiser = party.start(0, &[&command, terms].concat());
    organiser.expect_invite();
    let found = party.start(1, &["discover", "--seconds", "20"]).expect("found_room");
    let invite = found["invite"].as_str().unwrap();
    let mut observer = party.start(1, &["room", "watch", invite, "--headless", "--record", &copy]);
    observer.expect("room_entered");
    let players = Vec::from_iter((1..=count).map(|computer| party.join(computer, invite, &[])));
    let verified = assert_all_agree(&file, players.into_iter().chain([observer, organiser]));
    assert_eq!(bases(&verified).iter().filter(|&&basis| basis == "bye").count(), scaled(3, 0));
    assert_eq!(fs::read(&file).unwrap(), fs::read(&copy).unwrap());
}

/// A room on loopback, with its invite and its file.
fn open_room(organiser: &Player, flags: &[&str]) -> (Running, String, String) {
    let file = organiser.path("file").display().to_string();
    let command = ["room", "host", "--headless", "--bind", "127.0.0.1:0", "--record", &file];
    let mut room = organiser.start(&[&command, flags].concat());
    let invite = room.expect_invite();
    (room, invite, file)
}

fn join(player: &Player, invite: &str, name: &str, flags: &[&str]) -> Running {
    player.start(&[&["room", "join", invite, "--headless", "--name", name], flags].concat())
}

#[test]
fn a_player_who_never_comes_back_loses_by_a_ruling_and_the_rest_play_on() {
    let [olga, ann, bo, cy, di] = [(); 5].map(|()| Player::on_loopback());
    // Long enough that a busy machine makes no other player late.
    let (organiser, invite, file) = open_room(&olga, &["--players", "4", "--wait", "15"]);
    let mut gone = join(&ann, &invite, "Ann", &["--pace", "500"]);
    let others =
        [(&bo, "Bo"), (&cy, "Cy"), (&di, "Di")].map(|(it, name)| join(it, &invite, name, &[]));
    wait_for_step(&mut gone, 3);
    gone.kill();
    let verified = assert_all_agree(&file, others.into_iter().chain([organiser]));
    let rulings = Vec::from_iter(verified.all("table").filter(|it| it["basis"] == "ruling"));
    assert_eq!((rulings.len(), &rulings[0]["reason"]), (1, &json!("absence")));
    let mut rows = verified.standings()["players"].as_array().unwrap().iter();
    let row = rows.find(|row| row["name"] == "Ann").unwrap();
    assert_eq!((&row["dropped"], &row["points"]), (&json!(true), &json!(0.0)));
}

#[test]
fn an_organiser_rules_a_player_drops_and_a_latecomer_plays_by_typed_commands() {
    let [olga, ann, bo, cy, di, ed] = [(); 6].map(|()| Player::on_loopback());
    let (mut organiser, invite, file) = open_room(&olga, &["--players", "4", "--commands"]);
    let slow = ["--pace", "60000", "--commands"];
    let mut players = [(&ann, "Ann"), (&bo, "Bo"), (&cy, "Cy"), (&di, "Di")]
        .map(|(it, name)| join(it, &invite, name, &slow));
    players.iter_mut().for_each(|player| drop(player.expect("started")));
    let mut late = join(&ed, &invite, "Ed", &["--commands"]);
    late.expect("table");
    late.type_line("say sorry \u{1b}[2J");
    assert_eq!(
        players[0].expect("room_chat"),
        json!({ "event": "room_chat", "name": "Ed", "text": "sorry  [2J" })
    );
    organiser.type_line("rule 1 guest");
    organiser.type_line("rule 2 draw");
    organiser.expect_where("table", |table| table["round"] == 2);
    players.iter_mut().for_each(|player| player.type_line("drop"));
    let verified = assert_all_agree(&file, players.into_iter().chain([late, organiser]));
    assert_eq!(bases(&verified), ["ruling", "ruling", "drop", "drop", "bye"]);
    assert_eq!(verified.standings()["players"].as_array().unwrap().len(), 5);
}

#[test]
fn verify_names_what_was_changed_and_exports_names_as_text() {
    let [olga, ann, bo] = [(); 3].map(|()| Player::on_loopback());
    let (organiser, invite, file) = open_room(&olga, &["--players", "2"]);
    let players = [join(&ann, &invite, "=1+1", &[]), join(&bo, &invite, "小波", &[])];
    assert_all_agree(&file, players.into_iter().chain([organiser]));
    let csv = olga.path("standings.csv");
    assert_eq!(verify(&file, &["--csv", csv.to_str().unwrap()]).status, Some(0));
    let csv = fs::read_to_string(csv).unwrap();
    assert!(csv.contains(r#","'=1+1","#) && csv.contains(r#","小波","#), "{csv}");

    let text = fs::read_to_string(&file).unwrap();
    let changed = |kind: &str, change: fn(&mut Value)| {
        let mut lines: Vec<Value> = text.lines().map(|line| line.parse().unwrap()).collect();
        change(lines.iter_mut().find(|line| line["kind"] == kind).unwrap());
        fs::write(&file, String::from_iter(lines.iter().map(|line| format!("{line}\n")))).unwrap();
        verify(&file, &[])
    };
    changed("result", |line| line["score"] = json!("both_lose")).assert_fails_with(
        "the result of round 1, table 1: it says a loss for both, but the record proves",
    );
    changed("round", |line| line["tables"][0].as_array_mut().unwrap().reverse())
        .assert_fails_with("the pairing of round 1: table 1 has");
    changed("standings", |line| line["players"][1]["points"] = json!(2))
        .assert_fails_with("the standings after round 1: place 2 has");
    fs::write(&file, &text[..text.len() - 100]).unwrap();
    verify(&file, &[]).assert_fails_with("damaged or cut short");
}
