//! Whole tournaments in memory, and files that were changed afterwards or signed with lies in them.

use std::sync::LazyLock;

use sealbound_rules::decklist::DeckList;
use sealbound_rules::{Format, PerSeat, RulesVersion, SeededRng};
use serde_json::{Value, json};

use super::entry::Entry;
use super::file::{chain, signed_line};
use super::*;
use crate::{Entrant, Handshake, Identity, MatchSecret, Output, Record};

static CARDS: LazyLock<Arc<CardSet>> =
    LazyLock::new(|| Arc::new(CardSet::load(sealbound_assets::CARDS.files()).unwrap()));

fn organiser() -> Identity {
    Identity::from_seed(&[255; 32])
}

fn identity(player: u8) -> Identity {
    Identity::from_seed(&[player; 32])
}

/// A tournament with its file.
#[derive(Clone)]
struct Run {
    tournament: Tournament,
    text: String,
}

impl Run {
    fn open(system: System) -> Self {
        let (terms, nonce) = (Terms::default(), Hash::default());
        let (tournament, text) =
            Tournament::open(&organiser(), "Olga", system, terms, &CARDS, nonce).unwrap();
        Self { tournament, text }
    }

    fn closed(system: System, players: u8) -> Self {
        let mut run = Self::open(system);
        (0..players).for_each(|player| run.enter(player));
        run.write(Tournament::close_entries);
        run
    }

    fn started(system: System, players: u8) -> Self {
        let mut run = Self::closed(system, players);
        (0..players).for_each(|player| run.request(player, Tournament::request_reveal));
        run
    }

    fn write(&mut self, line: impl FnOnce(&mut Tournament, &Identity) -> Result<String, Problem>) {
        self.text += &line(&mut self.tournament, &organiser()).unwrap();
        self.text.extend(std::iter::from_fn(|| self.tournament.advance(&organiser())));
    }

    fn request(
        &mut self,
        player: u8,
        sign: impl FnOnce(&Tournament, &Identity) -> Option<PlayerRequest>,
    ) {
        let request = sign(&self.tournament, &identity(player)).unwrap();
        self.write(|tournament, organiser| tournament.accept(organiser, request));
    }

    fn enter(&mut self, player: u8) {
        self.request(player, |tournament, it| tournament.request_entry(it, &format!("P{player}")));
    }

    fn open_table(&self) -> Option<Table> {
        self.tournament.open_tables().next().cloned()
    }

    fn rule(&mut self, table: &Table, score: Score) {
        let ruling = Ruling::new(table.id, score, Reason::Other);
        self.write(|tournament, organiser| tournament.rule(organiser, ruling, None));
    }

    fn play(&mut self, table: &Table, loser: Seat) {
        let record = conceded(table, Terms::default().at_table(table.id), Some(loser));
        self.write(|tournament, organiser| tournament.count(organiser, &record));
    }

    fn played(system: System, players: u8) -> Self {
        let mut run = Self::started(system, players);
        while let Some(table) = run.open_table() {
            run.play(&table, Seat::Guest);
        }
        run
    }

    /// The file up to its first line of this kind, which is changed, and signed anew if asked.
    fn changed(&self, kind: &str, is_signed: bool, change: impl FnOnce(&mut Value)) -> FileError {
        let (before, _) = self.text.split_once(&format!(r#"{{"kind":"{kind}""#)).unwrap();
        let mut line: Value = self.text[before.len()..].lines().next().unwrap().parse().unwrap();
        change(&mut line);
        let mut changed = line.to_string();
        if is_signed {
            line.as_object_mut().unwrap().remove("signature");
            let entry: Entry = serde_json::from_value(line).unwrap();
            let head = chain(Tournament::read(before).unwrap().head, &entry);
            changed = signed_line(&organiser(), head, &entry);
        }
        Tournament::read(&format!("{before}{changed}")).unwrap_err()
    }
}

/// The record of a match at `table` that `loser` gives up at once.
fn conceded(table: &Table, terms: Terms, loser: Option<Seat>) -> Record {
    let (_, list) = sealbound_assets::DECKS.files().next().unwrap();
    let identities = table.players.0.map(|player| identity(player.unwrap().0));
    let [host, guest] = Seat::BOTH.map(|seat| {
        let entrant = Entrant {
            seat,
            identity: identities[usize::from(u8::from(seat))].clone(),
            name: String::new(),
            cards: CARDS.clone(),
            format: Format::STANDARD,
            deck: DeckList::read(list, &CARDS).into_deck(),
            secret: MatchSecret::from_bytes([seat.into(); 32]),
        };
        Handshake::with_terms(RulesVersion::LATEST, terms, entrant).unwrap()
    });
    let (host_hello, guest_hello) = (host.hello(), guest.hello());
    let mut peers = PerSeat([
        host.finish(&guest_hello, identities[1].public_key()).unwrap(),
        guest.finish(&host_hello, identities[0].public_key()).unwrap(),
    ]);
    loser.into_iter().for_each(|loser| peers[loser].concede());
    while let Some((seat, output)) =
        Seat::BOTH.into_iter().find_map(|it| Some((it, peers[it].poll()?)))
    {
        if let Output::Send(bytes) = output {
            peers[seat.other()].receive(&bytes).unwrap();
        }
    }
    peers[Seat::Host].record()
}

/// Daniel Murphy's example of Monrad pairing for twelve players (BGonline.org, 23 October 2009).
#[test]
fn swiss_pairs_as_the_published_monrad_example_does() {
    let mut run = Run::started(System::Swiss, 12);
    let draw = run.tournament.draw.clone();
    let number = |id: Option<PlayerId>| draw.iter().position(|&it| Some(it) == id).unwrap() + 1;
    for table in run.tournament.rounds[0].clone() {
        let host_wins = [1, 4, 5, 7, 9, 12].contains(&number(table.players[Seat::Host]));
        run.rule(&table, if host_wins { Score::HostWins } else { Score::GuestWins });
    }
    let [first, second] = [0, 1].map(|round| {
        Vec::from_iter(run.tournament.rounds[round].iter().map(|it| it.players.0.map(number)))
    });
    assert_eq!(first, [[1, 2], [3, 4], [5, 6], [7, 8], [9, 10], [11, 12]]);
    assert_eq!(second, [[1, 4], [5, 7], [9, 12], [2, 3], [6, 8], [10, 11]]);
}

#[test]
fn a_file_gives_the_same_standings_however_its_text_was_saved() {
    for &system in System::ALL {
        let Run { tournament, text } = Run::played(system, 5);
        assert_eq!(tournament.phase(), Phase::Finished);
        let resaved = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
        for text in [text.trim_end(), &resaved] {
            assert!(Tournament::is_file(text.as_bytes()));
            assert_eq!(Tournament::read(text).unwrap().standings(), tournament.standings());
        }
    }
}

#[test]
fn a_changed_result_pairing_or_standing_is_named_whoever_signed_it() {
    let run = Run::played(System::Swiss, 4);
    let swap = |list: &mut Value| list.as_array_mut().unwrap().swap(0, 1);
    for is_signed in [false, true] {
        for (error, words) in [
            (
                run.changed("result", is_signed, |line| line["score"] = json!("guest_wins")),
                "the result of round 1, table 1: it says a win for the guest, but the record proves a win for the host",
            ),
            (
                run.changed("round", is_signed, |line| swap(&mut line["tables"])),
                "the pairing of round 1: table 1 has P",
            ),
            (
                run.changed("standings", is_signed, |line| line["players"][2]["points"] = json!(9)),
                "the standings after round 1: place 3 has P",
            ),
            (
                run.changed("standings", is_signed, |line| line["final"] = json!(true)),
                "wrongly marked as final",
            ),
            (
                run.changed("request", is_signed, |it| {
                    it["request"]["action"]["enter"]["name"] = json!("X")
                }),
                "the player did not sign it",
            ),
        ] {
            assert!(error.to_string().contains(words), "{error}");
            assert_eq!(error.is_signed, is_signed);
        }
    }
}

#[test]
fn a_changed_ruling_or_a_missing_line_breaks_the_organisers_signature() {
    let mut run = Run::started(System::Swiss, 4);
    while let Some(table) = run.open_table() {
        run.rule(&table, Score::Draw);
    }
    let error = run.changed("ruling", false, |line| line["score"] = json!("host_wins"));
    assert!(error.to_string().contains("the ruling on round 1, table 1: the organiser did not"));
    let lines: Vec<_> = run.text.lines().collect();
    for missing in 0..lines.len() - 1 {
        let text = [&lines[..missing], &lines[missing + 1..]].concat().join("\n");
        let error = Tournament::read(&text).unwrap_err();
        assert_eq!((error.line, error.is_signed), (missing + 1, false));
    }
}

#[test]
fn only_a_verified_record_of_that_very_table_counts() {
    let mut run = Run::started(System::Swiss, 4);
    let [first, second] = [0, 1].map(|index| run.tournament.rounds[0][index].clone());
    let terms = Terms::default().at_table(first.id);
    for (record, words) in [
        (conceded(&first, Terms::default(), Some(Seat::Host)), "another table"),
        (conceded(&second, terms, Some(Seat::Host)), "other players"),
        (conceded(&first, terms.with_best_of(3).unwrap(), Some(Seat::Host)), "or terms"),
        (conceded(&first, terms, None), "unfinished, not verified"),
    ] {
        let problem = run.tournament.count(&organiser(), &record).unwrap_err();
        assert!(problem.to_string().contains(words), "{problem}");
    }
    run.play(&first, Seat::Host);
    assert!(
        run.tournament.count(&organiser(), &conceded(&first, terms, Some(Seat::Guest))).is_err()
    );
}

#[test]
fn the_draw_needs_every_share_and_a_share_fits_only_the_list_that_its_player_saw() {
    let mut run = Run::open(System::Swiss);
    (0..8).for_each(|player| run.enter(player));
    assert_eq!(run.tournament.request_reveal(&identity(0)), None);
    let mut with_another = run.clone();
    with_another.enter(8);
    run.write(Tournament::close_entries);
    with_another.write(Tournament::close_entries);
    let share = run.tournament.request_reveal(&identity(0)).unwrap();
    assert!(matches!(
        with_another.tournament.accept(&organiser(), share),
        Err(Problem::PlayerSignature)
    ));

    (0..7).for_each(|player| run.request(player, Tournament::request_reveal));
    assert_eq!((run.tournament.phase(), run.tournament.rounds().len()), (Phase::Seeding, 0));
    let draws = [1, 2].map(|byte| {
        let mut tournament = run.tournament.clone();
        tournament.players[7].share = Some(Hash([byte; 32]));
        tournament.draw_if_seeded();
        tournament.draw
    });
    assert_ne!(draws[0], draws[1]);
    run.write(|tournament, organiser| tournament.remove(organiser, PlayerId(7)));
    assert_eq!(run.tournament.draw.len(), 7);
}

#[test]
fn a_drop_forfeits_the_open_table_and_cannot_be_used_again() {
    let mut run = Run::started(System::RoundRobin, 4);
    let drop = run.tournament.request_drop(&identity(0)).unwrap();
    let number = run.tournament.seat_of(identity(0).public_key()).unwrap().0.number;
    run.write(|tournament, organiser| tournament.accept(organiser, drop.clone()));
    let table = &run.tournament.rounds[0][number - 1];
    assert_eq!(table.decision.unwrap().basis, Basis::Drop);
    assert!(table.winner().is_some_and(|winner| winner != PlayerId(0)));
    run.enter(0);
    assert!(run.tournament.accept(&organiser(), drop).is_err());
    assert!(!run.tournament.may_enter(identity(9).public_key()), "a round robin has no late place");
}

#[test]
fn a_removal_shows_as_the_organisers_doing() {
    let mut run = Run::started(System::Swiss, 4);
    let guest = run.tournament.rounds[0][0].players[Seat::Guest].unwrap();
    run.write(|tournament, organiser| tournament.remove(organiser, guest));
    let read = Tournament::read(&run.text).unwrap();
    assert_eq!(read.rounds[0][0].decision.unwrap().basis, Basis::Ruling(Reason::Removal));
    assert_eq!(read.removals(), [(guest, 1)]);
}

#[test]
fn a_latecomer_plays_from_the_next_swiss_round() {
    let mut run = Run::started(System::Swiss, 4);
    run.enter(4);
    assert!(run.tournament.seat_of(identity(4).public_key()).is_none());
    for table in run.tournament.rounds[0].clone() {
        run.rule(&table, Score::HostWins);
    }
    assert!(run.tournament.rounds[1].iter().any(|table| table.seat_of(PlayerId(4)).is_some()));
}

#[test]
fn a_drawn_knockout_table_is_played_again_under_a_new_id() {
    let mut run = Run::started(System::Knockout, 2);
    let mut ids = Vec::new();
    while let Some(table) = run.open_table() {
        assert!(!ids.contains(&table.id));
        ids.push(table.id);
        run.rule(&table, Score::Draw);
    }
    assert_eq!(ids.len(), 3);
    assert_eq!(run.tournament.standings()[0].player, run.tournament.draw[0]);
}

#[test]
fn any_field_finishes_whoever_drops_returns_or_comes_late() {
    for (&system, count) in System::ALL.iter().flat_map(|it| [2, 3, 6, 11].map(|count| (it, count)))
    {
        let (mut run, mut rng) =
            (Run::started(system, count), SeededRng::from_number(count.into()));
        while let Some(table) = run.open_table() {
            // Only the next new number may come late, so that each key's seed is its id.
            let player = rng.below(run.tournament.players().len() + 1) as u8;
            let key = identity(player).public_key();
            match rng.below(6) {
                0 if run.tournament.is_active(key) => run.request(player, Tournament::request_drop),
                1 if run.tournament.may_enter(key) => run.enter(player),
                roll => run.rule(
                    &table,
                    [Score::HostWins, Score::GuestWins, Score::Draw, Score::BothLose][roll % 4],
                ),
            }
        }
        let read = Tournament::read(&run.text).unwrap();
        assert_eq!((read.phase(), read.standings()), (Phase::Finished, run.tournament.standings()));
    }
}

#[test]
fn a_file_of_a_later_release_says_so() {
    let text = Run::open(System::Swiss).text.replacen(r#""version":1"#, r#""version":2"#, 1);
    assert!(Tournament::read(&text).unwrap_err().to_string().contains("or later"));
}

#[test]
fn a_file_of_later_rules_says_so_and_does_not_blame_its_organiser() {
    let mut line: Value = Run::open(System::Swiss).text.parse().unwrap();
    line["rules"] = json!(sealbound_rules::RULES_VERSION + 1);
    line.as_object_mut().unwrap().remove("signature");
    let entry: Entry = serde_json::from_value(line).unwrap();
    let text = signed_line(&organiser(), chain(Hash::default(), &entry), &entry);
    let error = Tournament::read(&text).unwrap_err();
    assert!(matches!(error.problem, Problem::Newer(_)) && !error.is_signed, "{error}");
}
