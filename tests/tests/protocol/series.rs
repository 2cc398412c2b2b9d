//! Series: honest ones in every format, and adversaries between the games.

use sealbound_net::{BadInput, Breach, ChoiceRefusal, Record, Stage, Verdict};
use sealbound_rules::pools::DeckFormat;
use sealbound_rules::{Command, Event, Outcome, PerSeat, Seat};
use sealbound_tests::scaled;
use serde_json::json;
use tempfile::TempDir;

use crate::adversary::Adversary;
use crate::adversary_match::{AdversaryMatch, has_main_prompt};
use crate::adversary_series::Phase;
use crate::cli::{run, write};
use crate::endings::lethal;
use crate::honest_match::HonestMatch;
use crate::setup::{MatchSetup, WITHOUT_PURGE};
use crate::wire::{EndBody, Ending, FrameBody, Message, SideBody, decode, rewrite_record};

fn best_of_three(seed: u64) -> MatchSetup {
    MatchSetup::small(seed).series(DeckFormat::Constructed, 3)
}

/// A series in which the adversary is to commit to its second deck, having won or lost game 1.
fn before_second_deck(seat: Seat, has_won: bool) -> AdversaryMatch {
    let first_game = Outcome::Win(if has_won { seat } else { seat.other() });
    AdversaryMatch::played_until(best_of_three, seat, |adversary: &Adversary| {
        adversary.series.outcomes == [first_game] && adversary.is_next_to_sign()
    })
}

#[test]
fn series_in_every_format_end_verified() {
    std::thread::scope(|scope| {
        for &format in DeckFormat::ALL {
            scope
                .spawn(move || (0..scaled(100, 1_000)).for_each(|seed| check_series(format, seed)));
        }
    });
}

fn check_series(format: DeckFormat, seed: u64) {
    let best_of = [3, 5, 7][seed as usize % 3];
    let game = HonestMatch::played(&MatchSetup::shipped(seed).series(format, best_of));
    let (report, host) = (game.report(), &game.0[Seat::Host]);
    let found = (report.verdict, report.blamed, report.audited);
    assert_eq!(found, (Verdict::Verified, None, PerSeat([true; 2])), "{format}, seed {seed}");
    assert_eq!(host.saved_record().judge().unwrap(), report);
    assert_eq!(host.games, report.games.split_last().unwrap().1);
    assert!(host.steps.iter().map(|step| step.line.step).eq(0..report.steps));
    if report.games.iter().all(|game| game.outcome != Outcome::Draw) {
        assert_eq!(report.wins()[report.winner().unwrap()], best_of / 2 + 1);
    }
}

#[test]
fn the_loser_chooses_who_starts_and_may_change_decks_and_the_winner_may_not() {
    for first in Seat::BOTH {
        let mut game = HonestMatch::new(&best_of_three(0));
        game.deliver();
        game.0[Seat::Host].peer.concede_game();
        game.deliver();
        let other_deck =
            best_of_three(0).with_deck(Seat::Host, WITHOUT_PURGE).decks[Seat::Host].clone();
        let [loser, winner] = &mut game.0.0;
        assert_eq!(
            winner.peer.choose_deck(other_deck.clone(), first),
            Err(ChoiceRefusal::MustKeepDeck)
        );
        winner.peer.choose_deck(winner.peer.deck().clone(), first.other()).unwrap();
        assert_eq!(winner.peer.stage(), Stage::Waiting);
        loser.peer.choose_deck(other_deck.clone(), first).unwrap();
        game.play();

        let (report, replays) = game.0[Seat::Guest].saved_record().replay_games().unwrap();
        assert_eq!((report.verdict, replays.len()), (Verdict::Verified, report.games.len()));
        let mut events = replays[1].steps.iter().flat_map(|step| &step.events);
        assert!(events.any(|event| *event == Event::FirstPlayer(first)));
        let second_game = game.0[Seat::Host].steps.iter().find(|step| step.game == 2).unwrap();
        assert_eq!(second_game.view.view().deck(), other_deck.cards());
        assert_eq!(
            replays[1].ledgers[Seat::Host].as_ref(),
            game.0[Seat::Host].peer.private_cards_in(2)
        );
    }
}

#[test]
fn a_game_can_be_conceded_at_any_moment_even_by_both_at_once() {
    for (decisions, seats) in (0..10)
        .flat_map(|n| [&[Seat::Host][..], &[Seat::Guest], &Seat::BOTH].map(|seats| (n, seats)))
    {
        let mut game = HonestMatch::new(&best_of_three(4));
        game.deliver();
        (0..decisions).for_each(|_| assert!(game.decide()));
        seats.iter().for_each(|&seat| game.0[seat].peer.concede_game());
        game.play();
        let report = game.report();
        assert_eq!((report.verdict, report.conceded), (Verdict::Verified, false));
        let loser = report.games[0].outcome.winner().unwrap().other();
        assert!(report.games[0].conceded && seats.contains(&loser) && report.games.len() > 1);
    }
}

#[test]
fn conceding_the_match_at_any_frame_is_a_verified_loss_even_if_it_crosses_one() {
    let setup = MatchSetup::shipped(1).series(DeckFormat::Sealed, 3);
    for (seat, frames) in Seat::BOTH.into_iter().flat_map(|seat| (0..14).map(move |n| (seat, n))) {
        let mut game = AdversaryMatch::after_hellos(&setup, seat);
        assert!(game.play_until(|it| it.head.frames >= frames && it.is_next_to_sign()));
        game.honest.peer.concede();
        game.step();
        let report = game.report();
        assert_eq!(
            (report.outcome, report.audited[seat.other()]),
            (Some(Outcome::Win(seat)), true)
        );
    }
}

#[test]
fn decks_stay_closed_until_the_series_ends() {
    for seat in Seat::BOTH {
        let mut game = before_second_deck(seat, true);
        assert!(!game.secret_is_exposed());
        game.finish();
        assert!(game.secret_is_exposed());
        assert_eq!(game.report().verdict, Verdict::Verified);
    }
}

#[test]
fn a_winner_who_changes_decks_or_chooses_who_starts() {
    for seat in Seat::BOTH {
        let mut game = before_second_deck(seat, true);
        let step = game.adversary.steps;
        game.adversary.deck = best_of_three(0).with_deck(seat, WITHOUT_PURGE).decks[seat].clone();
        game.finish();
        game.assert_violation(step, Breach::ChangedDeck);

        let mut game = before_second_deck(seat, true);
        let FrameBody::Deck { class, list, .. } = game.adversary.deck_body() else {
            panic!("no deck")
        };
        let step = game.send_frame(FrameBody::Deck { class, list, first: Some(seat) });
        game.assert_violation_with_secret_unsent(step, Breach::WrongFrame);
    }
}

#[test]
fn an_audit_after_one_game_does_not_end_the_series() {
    for seat in Seat::BOTH {
        let mut game = before_second_deck(seat, true);
        let step = game.adversary.steps;
        game.send(&game.adversary.audit(Ending::Played(Outcome::Win(seat))));
        game.assert_violation_with_secret_unsent(step, Breach::FalseEnding);
    }
}

#[test]
fn the_concession_of_one_game_does_not_end_the_next() {
    for seat in Seat::BOTH {
        let setup = |seed| MatchSetup::small(seed).series(DeckFormat::Constructed, 5);
        let mut game = AdversaryMatch::played_until(setup, seat, has_main_prompt);
        game.honest.peer.concede_game();
        game.deliver();
        let Message::Side { signature, .. } = decode(game.honest.sent.last().unwrap()) else {
            panic!("no concession")
        };
        assert!(!game.honest.peer.next_frame().unwrap().needs_thought);
        game.send_frame(FrameBody::Conceded(seat.other(), signature));
        assert!(game.play_until(|it| it.series.phase == Phase::Game && has_main_prompt(it)));
        let step = game.send_frame(FrameBody::Conceded(seat.other(), signature));
        game.assert_violation_with_secret_unsent(step, Breach::FalseConcession);
    }
}

#[test]
fn a_game_dropped_from_a_record_is_named() {
    let mut games = (0..).map(|seed| HonestMatch::played(&best_of_three(seed)));
    let whole = games.find(|game| game.report().games.len() == 3).unwrap();
    let (record, folder) = (whole.0[Seat::Host].peer.record().to_bytes(), TempDir::new().unwrap());
    let without = |number: u8, keeps_audits: bool| {
        rewrite_record(&record, |messages| {
            let mut game = 0;
            messages.retain(|message| match message {
                Message::Frame { seat, body, .. } => {
                    game += u8::from(matches!((seat, body), (Seat::Host, FrameBody::Deck { .. })));
                    game != number
                }
                _ => keeps_audits,
            });
        })
    };
    for number in 1..=3 {
        let error = Record::from_bytes(&without(number, true)).unwrap().judge().unwrap_err();
        assert_eq!(error.to_string(), BadInput::MissingGame(number).to_string());
    }
    run("verify", &[&write(&folder, "cut", without(2, true))])
        .assert_fails_with("game 2 of the series is missing");

    let cut_short = run("verify", &[&write(&folder, "short", without(3, false))]);
    let series = cut_short.series();
    assert_eq!((&series["verdict"], &series["wins"]), (&json!("unfinished"), &json!([1, 1])));
    assert!(series["message"].as_str().unwrap().contains("game 3 has no result"));
}

#[test]
fn conceding_the_match_does_not_sign_a_won_game_for_its_loser() {
    for seat in Seat::BOTH {
        let mut game = AdversaryMatch::played_until(best_of_three, seat, |adversary| {
            adversary.series.outcomes.is_empty() && lethal(adversary.view()).is_some()
        });
        let mut fork = game.adversary.clone();
        let winning = fork.frame(fork.command(lethal(fork.view()).unwrap()));
        let forged = rewrite_record(&game.honest.peer.record().to_bytes(), |messages| {
            messages.extend([winning.clone(), fork.end_message(EndBody::Concede)]);
        });
        let report = Record::from_bytes(&forged).unwrap().judge().unwrap();
        assert!(!report.of_game(&report.games[0]).loser_signed);

        game.send_frame(game.adversary.command(lethal(game.adversary.view()).unwrap()));
        game.finish();
        let report = game.report();
        assert!(report.games.iter().all(|game| report.of_game(game).loser_signed));
    }
}

#[test]
fn a_drift_in_a_later_game_is_a_desync_at_that_step() {
    let first_game = HonestMatch::played(&best_of_three(0)).report().games[0];
    for (seat, step) in Seat::BOTH
        .into_iter()
        .flat_map(|seat| (0..5).map(move |n| (seat, first_game.steps - 2 + n)))
    {
        let mut game = HonestMatch::new(&best_of_three(0));
        game.0[seat].peer.drift(step);
        game.play();
        let report = game.report();
        assert_eq!(
            (report.verdict, report.fault_step, report.blamed),
            (Verdict::Desync, Some(step), Some(seat))
        );
        let [host, guest] = game.0.0.each_ref().map(|side| side.peer.desync().unwrap().files());
        assert_eq!(host, guest);
    }
}

#[test]
fn a_claim_wins_nothing_and_lapses_when_the_match_goes_on() {
    for seat in Seat::BOTH {
        let mut game = AdversaryMatch::played_until(MatchSetup::small, seat, has_main_prompt);
        game.honest.peer.claim();
        game.deliver();
        let report = game.report();
        assert_eq!(
            (report.verdict, report.winner(), report.claimed_by),
            (Verdict::Unfinished, None, Some(seat.other()))
        );

        game.honest.peer.reconnect();
        game.send(&Message::Resume(game.adversary.head));
        let (stored, claim) = (game.honest.journal.len(), SideBody::Claim(game.adversary.head));
        (0..5).for_each(|_| game.send(&game.adversary.side_message(claim.clone())));
        assert_eq!(
            (game.honest.journal.len(), game.honest.peer.report().claimed_by),
            (stored + 1, None)
        );

        game.send_frame(FrameBody::Command(Command::EndTurn, None));
        game.finish();
        let report = game.report();
        assert_eq!((report.verdict, report.claimed_by), (Verdict::Verified, None));
    }
}
