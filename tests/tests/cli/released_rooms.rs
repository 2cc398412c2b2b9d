//! A tournament's file and an open room that a release wrote. Every later one must verify the first,
//! and finish the second.

use std::fs;
use std::path::Path;

use sealbound_tests::fixtures::{self, copy_profile};
use sealbound_tests::{Exit, Running};

use crate::facts::Facts;
use crate::work_dir::WorkDir;

const ORGANISER: &str =
    "room host --headless --bind 127.0.0.1:0 --name Olga --record swiss.tournament";

fn start(dir: &WorkDir, line: &str) -> Running {
    dir.start(&Vec::from_iter(line.split_whitespace()))
}

fn join(dir: &WorkDir, invite: &str, flags: &str) -> Running {
    start(dir, &format!("room join {invite} --headless {flags}"))
}

/// A Swiss of three with byes, a played match, a ruling and a removal.
fn write_tournament(path: &Path) {
    let [olga, ann, bo, cy] = [(); 4].map(|()| WorkDir::new());
    let mut organiser = start(&olga, &format!("{ORGANISER} --players 3 --commands"));
    let invite = organiser.expect_invite();
    let _players = [(&ann, "Ann"), (&bo, "小波"), (&cy, "Cy")]
        .map(|(dir, name)| join(dir, &invite, &format!("--name {name} --pace 50")));
    organiser.expect("table");
    organiser.type_line("rule 1 draw");
    organiser.type_line("remove Cy");
    assert_eq!(organiser.finish().status, Some(0));
    fs::copy(olga.path("swiss.tournament"), path).unwrap();
    let csv = path.with_extension("csv");
    olga.run(&["verify", "swiss.tournament", "--csv", csv.to_str().unwrap()]);
}

#[test]
fn every_released_tournament_verifies_with_the_same_standings() {
    if let Some(path) = fixtures::to_write("swiss.tournament") {
        write_tournament(&path);
    }
    let mut facts = Facts::default();
    for path in fixtures::of_each_release("swiss.tournament") {
        let dir = WorkDir::with(&[("file", &fs::read(&path).unwrap())]);
        assert_eq!(facts.run(&dir, "verify file --csv standings.csv").status, Some(0));
        let [now, then] = [dir.path("standings.csv"), path.with_extension("csv")]
            .map(|csv| fs::read_to_string(csv).unwrap());
        assert_eq!(Vec::from_iter(now.lines()), Vec::from_iter(then.lines()));
    }
    facts.assert_hold("tournaments.txt");
}

/// The profiles of an organiser and two players, all killed in the first game of a drafted series.
fn write_room(folder: &Path) {
    let [olga, ann, bo] = [(); 3].map(|()| WorkDir::new());
    let mut organiser =
        start(&olga, &format!("{ORGANISER} --players 2 --format draft --best-of 3"));
    let invite = organiser.expect_invite();
    let mut players = [(&ann, "Ann"), (&bo, "Bo")]
        .map(|(dir, name)| join(dir, &invite, &format!("--name {name} --pace 100")));
    players[0].expect_where("step", |step| step["turn"] == 4);
    drop((organiser, players));
    for (name, dir) in [("olga", olga), ("ann", ann), ("bo", bo)] {
        // This rolls back a write that the crash cut short.
        dir.run(&["history"]);
        copy_profile(&dir.path("profile"), &folder.join(name));
    }
}

#[test]
fn every_released_room_goes_on_where_it_was() {
    if let Some(folder) = fixtures::to_write("room-profiles") {
        write_room(&folder);
    }
    let mut facts = Facts::default();
    for folder in fixtures::of_each_release("room-profiles") {
        let [olga, ann, bo] = ["olga", "ann", "bo"].map(|name| {
            let dir = WorkDir::new();
            copy_profile(&folder.join(name), &dir.path("profile"));
            dir
        });
        let unfinished = ann.run(&["history"]).events[0]["id"].clone();
        let mut organiser = start(&olga, ORGANISER);
        let invite = organiser.expect_invite();
        let players = [&ann, &bo].map(|dir| join(dir, &invite, ""));

        let ([ann, bo], olga) = (players.map(Running::finish), organiser.finish());
        let only = |exit: &Exit, name| exit.all(name).next().unwrap().clone();
        assert_eq!(only(&ann, "started")["match"], unfinished);
        assert_eq!(only(&bo, "series")["verdict"], "verified");
        assert_eq!(ann.standings(), olga.standings());
        facts.add("room host", "organise to the end", &olga);
    }
    facts.assert_hold("rooms.txt");
}
