//! The time of a sealed match against that of its signatures alone, and the bytes that it sends.

use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ed25519_dalek::{Signer, SigningKey};
use sealbound_net::{Pair, Record, Terms, Verdict};
use sealbound_rules::bots::{Bot, BotKind};
use sealbound_rules::decklist::DeckList;
use sealbound_rules::simulation::random_deck;
use sealbound_rules::{
    CardSet, Command, Deck, Format, PerSeat, RulesVersion, Seat, SeededRng, View,
};

const MATCHES: u64 = 64;
/// The fastest of several runs is the one least disturbed by other processes.
const RUNS: usize = 7;
/// The bytes that a frame's signature covers.
const SIGNED_BYTES: usize = 86;

/// A match with its decisions made, so that replaying it times no bot.
struct Script {
    format: Format,
    decks: PerSeat<Deck>,
    seed: u64,
    commands: Vec<Command>,
}

impl Script {
    fn new(
        cards: &Arc<CardSet>,
        format: Format,
        decks: PerSeat<Deck>,
        seed: u64,
        mut decide: impl FnMut(View) -> Command,
    ) -> Self {
        let mut script = Self { format, decks, seed, commands: Vec::new() };
        let mut pair = script.play(cards);
        while let Some(seat) = pair.to_move() {
            let command = decide(pair.peer(seat).view());
            pair.play(command).expect("a bot's command is legal");
            script.commands.push(command);
        }
        assert_eq!(pair.peer(Seat::Host).report().verdict, Verdict::Verified);
        script
    }

    fn play(&self, cards: &Arc<CardSet>) -> Pair {
        let (decks, seed) =
            (PerSeat(self.decks.0.each_ref()), SeededRng::from_number(self.seed).seed());
        let mut pair = Pair::with_terms(
            RulesVersion::LATEST,
            Terms::default(),
            cards,
            self.format,
            decks,
            seed,
        )
        .expect("the decks are legal");
        self.commands.iter().for_each(|&command| pair.play(command).expect("it was legal before"));
        pair
    }
}

fn fastest<T>(mut work: impl FnMut() -> T) -> Duration {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (0..RUNS).map(time).min().unwrap_or_default()
}

/// The time to sign, and the time to check, as many messages as the match has.
fn signature_times(pair: &Pair) -> (Duration, Duration) {
    let hellos_and_audits = 4;
    let messages = 0..pair.peer(Seat::Host).frames() + hellos_and_audits;
    let key = SigningKey::from_bytes(&[1; 32]);
    let sign =
        || messages.clone().map(|index| key.sign(&[index as u8; SIGNED_BYTES])).collect::<Vec<_>>();
    let (signatures, public) = (sign(), key.verifying_key());
    let check = || {
        signatures.iter().zip(messages.clone()).all(|(signature, index)| {
            public.verify_strict(&[index as u8; SIGNED_BYTES], signature).is_ok()
        })
    };
    (fastest(sign), fastest(check))
}

/// Prolongs a match: never attacks a hero, and sets and takes back a card twice between moves.
fn stall(view: View, decision: usize) -> Command {
    let mut commands = Vec::new();
    view.legal_commands(&mut commands);
    let is_hero = |id| view.state().heroes.0.iter().any(|hero| hero.id == id);
    let is_wanted = |command: &Command| match *command {
        Command::Set(_) | Command::TakeBack(_) => !decision.is_multiple_of(5),
        _ => decision.is_multiple_of(5),
    };
    let is_harmless =
        |command: &Command| !matches!(*command, Command::Attack { target, .. } if is_hero(target));
    commands.retain(is_harmless);
    commands.iter().copied().find(is_wanted).unwrap_or(commands[0])
}

/// The time of a step in a match with the largest decks and life, where setting a card is free.
fn long_match(shipped: &CardSet) -> (Duration, u32) {
    let hero = r#""tags":["type.hero"]"#;
    let free = format!(r#"{hero},"cost_auras":[{{"change":-2,"of":"setting","side":"friendly"}}]"#);
    let file = shipped.canonical().replace(hero, &free);
    let cards = Arc::new(CardSet::load([("long.json", file.as_str())]).expect("the cards load"));
    let format = Format::new(60, u8::MAX).expect("a valid format");
    let scripts = (0..8).map(|seed| {
        let (mut rng, mut decisions) = (SeededRng::from_number(seed), 0..);
        let decks = PerSeat::from_fn(|_| random_deck(&cards, format, &mut rng));
        Script::new(&cards, format, decks, seed, |view| stall(view, decisions.next().unwrap_or(0)))
    });
    let long = scripts.max_by_key(|script| script.commands.len()).expect("there are scripts");
    let steps = long.play(&cards).peer(Seat::Host).report().steps;
    (fastest(|| long.play(&cards)) / steps, steps)
}

fn main() {
    let cards =
        Arc::new(CardSet::load(sealbound_assets::CARDS.files()).expect("the shipped cards load"));
    let starters: Vec<Deck> = sealbound_assets::DECKS
        .files()
        .map(|(_, text)| DeckList::read(text, &cards).into_deck())
        .collect();
    let decks = |seed: u64| {
        PerSeat([seed, seed / 8].map(|index| starters[index as usize % starters.len()].clone()))
    };

    let [mut playing, mut judging, mut reading, mut signing, mut checking] = [Duration::ZERO; 5];
    let (mut bytes, mut steps) = (Vec::new(), 0);
    for seed in 0..MATCHES {
        let mut bot = Bot::new(BotKind::Greedy, seed);
        let script =
            Script::new(&cards, Format::STANDARD, decks(seed), seed, |view| bot.choose(view));
        let pair = script.play(&cards);
        let (record, (sign, check)) = (pair.peer(Seat::Host).record(), signature_times(&pair));
        let file = record.to_bytes();
        playing += fastest(|| script.play(&cards));
        judging += fastest(|| record.judge());
        reading += fastest(|| Record::from_bytes(&file));
        (signing, checking) = (signing + sign, checking + check);
        bytes.push(Seat::BOTH.map(|seat| pair.peer(seat).bytes_sent()).iter().sum::<u64>());
        steps += pair.peer(Seat::Host).report().steps;
    }
    bytes.sort_unstable();
    let each = |total: Duration| total / MATCHES as u32;
    println!(
        "{MATCHES} matches of greedy bots with starter decks, {} steps each",
        u64::from(steps) / MATCHES
    );
    let ratio = playing.div_duration_f64(signing + checking);
    println!("sealed match: {:.1?}, {ratio:.2} times bare signing and checking", each(playing));
    println!(
        "judging a record: {:.1?}, {:.2} times bare checking",
        each(judging),
        judging.div_duration_f64(checking)
    );
    let whole = (judging + reading).div_duration_f64(checking);
    println!(
        "with reading it and loading its cards: {:.1?}, {whole:.2} times",
        each(judging + reading)
    );
    println!(
        "bytes in both directions: median {}, most {}",
        bytes[bytes.len() / 2],
        bytes[bytes.len() - 1]
    );

    let (long_step, long_steps) = long_match(&cards);
    println!(
        "a step: {:.1?} in those, {long_step:.1?} in a match of {long_steps} steps",
        playing / steps
    );
}
