//! Pins each version of the rules as its release played it: one digest over thousands of games.
//!
//! The cards and decks are frozen in `tests/fixtures/VERSION/rules`, and the games use no bot and no
//! deck generator of the library. So only a change to what the engine does can move a digest, and
//! such a change belongs behind a new rules version. Never update a released digest.

mod coverage;
mod digest;
mod generator;
mod releases;

use std::sync::Arc;

use sealbound_rules::decklist::DeckList;
use sealbound_rules::{CardSet, Deck, Dice, Face, Game, Input, Ledger, Need, PerSeat, View};

use coverage::Coverage;
use digest::Digest;
use generator::{Generator, Setup};
use releases::{RELEASES, Release};

const GAMES: usize = 4_000;

/// The cards that a release shipped, and the probes.
fn frozen_cards(release: &Release) -> Arc<CardSet> {
    let files = [release.files("cards"), release.probe_files()].concat();
    let cards = CardSet::load(files.iter().map(|text| ("frozen", text.as_str())));
    Arc::new(cards.unwrap_or_else(|errors| panic!("{errors}")))
}

/// Plays one game to its end, answering every need from `generator`.
fn play(
    mut game: Game,
    setup: &Setup,
    generator: &mut Generator,
    digest: &mut Digest,
    coverage: &mut Coverage,
) {
    let mut hidden = PerSeat(setup.decks.0.each_ref().map(Ledger::new));
    let (mut legal, mut events) = (Vec::new(), Vec::new());
    loop {
        digest.add_state(game.state());
        coverage.add_state(game.state());
        let input = match game.need() {
            Need::Over(outcome) => return coverage.add_end(outcome, game.state()),
            Need::Seed => Input::Seed(generator.seed()),
            Need::Reveal(seat, slot) => {
                Input::Reveal(hidden[seat].card(Face::Hidden(slot)).expect("the slot has a card"))
            }
            Need::Commit(seat) => {
                hidden[seat].commit(&game.state().decks[seat], &mut Dice::new(generator.seed()));
                Input::Commit
            }
            Need::Command(seat, _) => {
                let view = View::new(&game, seat, &hidden[seat]);
                view.legal_commands(&mut legal);
                legal.sort_unstable();
                digest.add_commands(&legal);
                coverage.add_decision(view);
                let command = generator.command(setup, view, &legal);
                Input::Command(command, view.opened_by(command))
            }
        };
        game.apply(input, Some(&mut events)).expect("the input is legal");
        for event in events.drain(..) {
            digest.add_event(event);
            coverage.add_event(event);
        }
    }
}

fn assert_games_are_unchanged(release: &Release) {
    let cards = frozen_cards(release);
    let lists = release.files("decks");
    let starters: Vec<_> =
        lists.iter().map(|text| DeckList::read(text, &cards).into_deck()).collect();
    let (mut generator, mut digest) = (Generator::default(), Digest::default());
    let mut coverage = Coverage::new(&cards);
    for number in 0..GAMES {
        let setup = generator.setup(number, &cards, &starters);
        let classes = PerSeat(setup.decks.0.each_ref().map(Deck::class));
        let game = Game::with_rules(release.rules, Arc::clone(&cards), setup.format, classes);
        play(game.expect("the game starts"), &setup, &mut generator, &mut digest, &mut coverage);
    }
    assert_eq!(coverage.gaps(release), Vec::<String>::new());
    let digests = [cards.digest().to_string(), digest.finish()];
    assert_eq!(digests, [release.card_set_digest, release.games_digest]);
}

#[test]
fn games_use_all_of_rules_1_and_keep_their_digest() {
    assert_games_are_unchanged(&RELEASES[0]);
}

#[test]
fn games_use_all_of_rules_2_and_keep_their_digest() {
    assert_games_are_unchanged(&RELEASES[1]);
}
