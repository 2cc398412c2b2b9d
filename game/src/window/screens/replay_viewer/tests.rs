use std::sync::Arc;

use sealbound_net::{Pair, Record, Verdict};
use sealbound_rules::bots::Bot;
use sealbound_rules::decklist::DeckList;
use sealbound_rules::{CardSet, Event, Format, Language, Outcome, Seat};

use super::*;
use crate::locale::Locale;
use crate::solo::{PLAYER, Run};
use crate::window::loaded_replay::{LoadError, LoadedReplay};
use crate::window::test_support::conceded_series;

/// The guest's record of a sealed match between bots, stopped after at most `commands`.
fn record(commands: usize) -> Record {
    let cards = Arc::new(CardSet::load(sealbound_assets::CARDS.files()).unwrap());
    let (_, list) = sealbound_assets::DECKS.files().next().unwrap();
    let deck = DeckList::read(list, &cards).into_deck();
    let mut pair = Pair::new(&cards, Format::STANDARD, PerSeat([&deck; 2]), Hash([7; 32])).unwrap();
    let mut bot = Bot::new(BotKind::Greedy, 1);
    for _ in 0..commands {
        let Some(seat) = pair.to_move() else { break };
        pair.play(bot.choose(pair.peer(seat).view())).unwrap();
    }
    pair.peer(Seat::Guest).record()
}

fn playback(commands: usize) -> Playback {
    Playback::new(LoadedReplay::new(record(commands)).unwrap())
}

/// How many of the cards that `seat` drew are face up, and how many it drew.
fn faces_up(playback: &mut Playback, seat: Seat) -> (usize, usize) {
    let Some(Update::Jumped(_, events)) = playback.next_update(true) else { panic!("no jump") };
    let drawn = events.into_iter().filter_map(|event| match event {
        Event::Drew(drawer, held) if drawer == seat => Some(playback.view().card(seat, held.face)),
        _ => None,
    });
    (drawn.clone().flatten().count(), drawn.count())
}

#[test]
fn a_seat_sees_only_its_own_hand_until_both_are_turned_up() {
    let mut playback = playback(usize::MAX);
    assert_eq!(
        (playback.replay.report().unwrap().verdict, playback.seat),
        (Verdict::Verified, Seat::Guest)
    );
    let (known, drawn) = faces_up(&mut playback, Seat::Host);
    assert!(known == 0 && drawn >= 3);
    playback.control(Control::BothHands);
    assert_eq!(faces_up(&mut playback, Seat::Host), (drawn, drawn));
    playback.control(Control::BothHands);
    playback.control(Control::OtherSeat);
    assert_eq!(faces_up(&mut playback, Seat::Host), (drawn, drawn));
}

#[test]
fn with_no_audit_the_hands_stay_hidden_and_nobody_plays_on() {
    let mut playback = playback(10);
    playback.control(Control::BothHands);
    assert_eq!(faces_up(&mut playback, Seat::Host).0, 0);
    assert!(!playback.replay.can_resume(playback.step));
}

#[test]
fn the_controls_stay_within_the_replay() {
    let mut playback = playback(30);
    let last = playback.replay.last();
    for control in [Control::Seek(0), Control::StepBack, Control::TurnBack] {
        playback.control(control);
        assert_eq!(playback.step, 0);
    }
    for turn in 1..=3 {
        playback.control(Control::TurnForward);
        assert_eq!(playback.view().state().flow.turn, turn);
    }
    for control in [Control::Seek(usize::MAX), Control::StepForward, Control::TurnForward] {
        playback.control(control);
        assert_eq!((playback.step, playback.is_running), (last, false));
    }
    playback.control(Control::PlayOrPause);
    assert_eq!((playback.step, playback.is_running), (0, true));
}

#[test]
fn only_with_details_does_stepping_stop_at_what_is_no_move() {
    let mut playback = playback(30);
    for shows_details in [false, true] {
        playback.shows_details = shows_details;
        playback.control(Control::Seek(0));
        playback.next_update(true);
        let mut captions = Vec::new();
        while !playback.is_at_end() {
            playback.control(Control::StepForward);
            assert!(matches!(playback.next_update(true), Some(Update::Happened(_))));
            let describe =
                |step| playback.replay.describe_step(step, Locale::new(Language::English));
            captions.extend(playback.described_step().map(describe));
        }
        assert_eq!(captions.len(), if shows_details { playback.replay.last() } else { 30 });
        assert_eq!(captions.iter().any(|it| it.contains("adds a share")), shows_details);
    }
}

#[test]
fn a_game_goes_on_to_its_end_from_any_step() {
    let replay = playback(usize::MAX).replay;
    assert!(!replay.can_resume(replay.last()));
    for step in 0..replay.last() {
        assert!(replay.can_resume(step));
        let (mut dealer, mut bot) =
            (replay.resume(step, Hash([1; 32])), Bot::new(BotKind::Random, 2));
        while let Some(seat) = dealer.to_move() {
            dealer.play(bot.choose(dealer.view(seat)), None).unwrap();
        }
        assert!(dealer.outcome().is_some(), "from step {step}");
    }
}

#[test]
fn every_step_description_agrees_with_the_hash_log() {
    let replay = playback(usize::MAX).replay;
    for (index, step) in record(usize::MAX).replay().unwrap().steps.iter().enumerate() {
        let [english, chinese] =
            Language::ALL.map(|language| replay.describe_step(index, Locale::new(language)));
        assert!(
            english.starts_with(&replay.name(step.line.seat)) && !chinese.is_ascii(),
            "{english}"
        );
        for verb in ["plays", "attacks", "breaks", "ends", "seals"] {
            // The log goes on to name the command that a beacon value or a pass belongs to.
            let logged = step.line.command.split(": ").next().unwrap();
            let has_verb = |text: &str| text.split(' ').any(|word| word == verb);
            assert_eq!(has_verb(&english), has_verb(logged), "{english} / {logged}");
        }
    }
}

#[test]
fn an_invalid_record_file_gets_an_error_with_its_name() {
    let (folder, whole) = (tempfile::tempdir().unwrap(), record(4).to_bytes());
    let path = folder.path().join("match.record");
    let explained = |error: LoadError| error.explain(&path, Locale::new(Language::English));
    assert!(explained(LoadedReplay::open(&path).err().unwrap()).contains("There is no file"));
    for (bytes, cause) in
        [(&b"hello"[..], "not a Sealbound"), (&whole[..whole.len() - 1], "cut short")]
    {
        std::fs::write(&path, bytes).unwrap();
        let sentence = explained(LoadedReplay::open(&path).err().unwrap());
        assert!(sentence.contains(cause) && sentence.contains("match.record"), "{sentence}");
    }
}

#[test]
fn each_game_of_a_series_is_replayed_and_summarised() {
    let record = conceded_series(&[Seat::Guest, Seat::Host, Seat::Guest]).peer(Seat::Host).record();
    let mut playback = Playback::new(LoadedReplay::new(record).unwrap());
    let winners = [Seat::Host, Seat::Guest, Seat::Host];
    for (summary, winner) in playback.replay.summaries(Seat::Host).iter().zip(winners) {
        assert_eq!((summary.outcome, summary.is_conceded), (Some(Outcome::Win(winner)), true));
        assert_eq!(summary.decks[Seat::Guest].as_ref().map(|deck| deck.cards().len()), Some(30));
    }
    for game in [0, 1, 2, 0] {
        assert_eq!(playback.replay.game(), (game, 3));
        assert_eq!(playback.replay.report().unwrap().winner(), Some(winners[game]));
        assert!(matches!(playback.next_update(true), Some(Update::Jumped(..))));
        playback.control(Control::NextGame);
    }
}

/// A game of a run in which the player chooses at random.
fn solo_replay() -> LoadedReplay {
    let mut game = Run::new("moss", sealbound_rules::Class::Warden).next_game();
    let mut dealer = game.replay(|_, _, _| {}).unwrap();
    let mut bots = PerSeat([Bot::new(BotKind::Random, 1), game.log.opponent.bot(2)]);
    while let Some(seat) = dealer.to_move() {
        let command = bots[seat].choose(dealer.view(seat));
        dealer.play(command, None).unwrap();
        game.log.commands.push(command);
    }
    game.log.outcome = dealer.outcome();
    let replay =
        LoadedReplay::of_solo_game(&game, PerSeat(["Ada", "Bot"].map(Into::into))).unwrap();
    assert_eq!(replay.view(replay.last(), PLAYER).state(), dealer.game().state());
    replay
}

/// Waits until the coach has judged all that it can.
fn reviewed(replay: &LoadedReplay) -> Reviews {
    let mut reviews = Reviews::default();
    let is_done = |reviews: &Reviews| reviews.of(replay).0.iter().flatten().all(|it| it.is_done());
    reviews.update(replay, PLAYER, || || {});
    while !is_done(&reviews) {
        std::thread::sleep(Duration::from_millis(10));
        reviews.update(replay, PLAYER, || || {});
    }
    reviews
}

#[test]
fn the_coach_marks_three_decisions_of_poor_play_in_different_turns() {
    let replay = solo_replay();
    let reviews = reviewed(&replay);
    let review = reviews.of(&replay)[PLAYER].unwrap();
    let costly = review.costly_decisions();
    assert_eq!((costly.len(), review.chance(replay.last())), (3, Some(0)));
    assert!(costly.is_sorted_by_key(|decision| std::cmp::Reverse(decision.cost())));
    let turns = costly.iter().map(|decision| replay.steps()[decision.step].turn());
    assert_eq!(std::collections::BTreeSet::from_iter(turns).len(), 3);
    for decision in costly {
        let view = replay.view(decision.step, PLAYER);
        assert_eq!(replay.steps()[decision.step + 1].command, Some(decision.played));
        assert_eq!(view.check(decision.advice.command), Ok(()));
    }
}

#[test]
fn the_coach_judges_a_sealed_match_only_once_its_hands_are_open() {
    for (commands, is_judged) in [(10, false), (usize::MAX, true)] {
        let replay = playback(commands).replay;
        assert_eq!(reviewed(&replay).of(&replay).0.map(|it| it.is_some()), [is_judged; 2]);
    }
}

#[test]
fn every_legal_command_has_words_in_both_languages() {
    let (replay, mut commands) = (solo_replay(), Vec::new());
    for (step, seat) in (0..replay.last()).flat_map(|step| Seat::BOTH.map(|seat| (step, seat))) {
        let view = replay.view(step, seat);
        view.legal_commands(&mut commands);
        for &command in &commands {
            let [english, chinese] =
                Language::ALL.map(|language| move_text::of(view, command, Locale::new(language)));
            assert!(!english.contains(['{', '$']) && !english.starts_with("move-"), "{english}");
            assert!(!english.contains("  ") && !english.ends_with(' '), "{english}");
            assert!(!chinese.is_ascii() && !chinese.contains('{'), "{chinese}");
        }
    }
}
