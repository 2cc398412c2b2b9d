//! Random games between the starter decks on one thread, listing the legal commands before each.
//!
//! `cargo bench -p sealbound-rules --bench random_games [-- GAMES [BOT [BUDGET]]]`

use std::error::Error;
use std::sync::Arc;
use std::time::Instant;

use sealbound_assets::{CARDS, DECKS};
use sealbound_rules::bots::{Bot, BotKind};
use sealbound_rules::decklist::DeckList;
use sealbound_rules::simulation::{DeckChoice, Series};
use sealbound_rules::{CardSet, Format};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let games = arguments.next().map_or(Ok(20_000), |games| games.parse())?;
    let bot = arguments.next().map_or(Ok(BotKind::Random), |bot| bot.parse())?;
    let budget = arguments.next().map_or(Ok(Bot::DEFAULT_BUDGET), |nodes| nodes.parse())?;
    let cards = Arc::new(CardSet::load(CARDS.files())?);
    let decks = DECKS.files().map(|(_, text)| DeckList::read(text, &cards).into_deck());
    let decks: Vec<_> = decks.collect();
    let series = Series {
        format: Format::STANDARD,
        field: decks.len(),
        decks,
        choices: [DeckChoice::Field; 2],
        bots: [bot; 2],
        budget,
        seed: 0,
    };
    let (start, mut commands, mut turns) = (Instant::now(), 0, 0);
    for game in 0..games {
        let report = series.pairing(&cards, game).duel.play(&cards)?;
        commands += u64::from(report.commands);
        turns += u64::from(report.turns);
    }
    let seconds = start.elapsed().as_secs_f64();
    println!("{games} games, {turns} turns and {commands} commands in {seconds:.3} s");
    println!("{:.0} commands a second", commands as f64 / seconds);
    println!("{:.3} ms a turn", 1e3 * seconds / turns as f64);
    Ok(())
}
