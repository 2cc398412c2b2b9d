//! A match against a bot, with a dealer in place of cryptography.

use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use sealbound_rules::bots::{Bot, BotKind};
use sealbound_rules::{Command, Dealer, Deck, Format, Game, Hash, Ledger, Outcome};
use sealbound_rules::{PerSeat, Prompt, Seat, SetupError, View};

use super::Table;
use super::duel::{Duel, News};
use super::show::Show;
use crate::window::{Screen, Shared, screens};

const PLAYER: Seat = Seat::Host;
/// The least time that the bot seems to think, at the usual animation speed.
const PACE: Duration = Duration::from_millis(700);

struct Practice {
    dealer: Dealer,
    kind: BotKind,
    bot: Bot,
    /// The bot's next command, and the bot as it is after choosing that, while it thinks.
    thought: Option<Receiver<(Command, Bot)>>,
    news: Vec<News>,
    has_conceded: bool,
    /// What "play again" starts.
    again: Option<screens::Practice>,
}

/// A seed that differs from match to match. Nothing rests on its being secret.
fn fresh_seed() -> u64 {
    getrandom::u64().unwrap_or_default()
}

impl Table {
    /// A new match, with the first deck for the player.
    pub(in crate::window) fn practice(
        shared: &Shared,
        decks: PerSeat<Deck>,
        bot: BotKind,
        again: screens::Practice,
    ) -> Result<Self, SetupError> {
        let (cards, format) = (shared.library.cards(), Format::STANDARD);
        let decks = PerSeat(decks.0.each_ref());
        let before_the_deal = Game::new(cards.clone(), format, PerSeat(decks.0.map(Deck::class)))?;
        let mut show = Show::new(View::new(&before_the_deal, PLAYER, &Ledger::new(decks[PLAYER])));
        let seed = Hash::derive("sealbound practice", &[&fresh_seed().to_le_bytes()]);
        let mut events = Vec::new();
        let dealer = Dealer::new(cards.clone(), format, decks, seed, Some(&mut events))?;
        show.queue(events);
        Ok(Self::new(Box::new(Practice::new(dealer, bot, Some(again))), show, shared))
    }

    /// Goes on from any position, with the player in the host's seat.
    pub(in crate::window) fn position(shared: &Shared, dealer: Dealer, bot: BotKind) -> Self {
        let show = Show::new(dealer.view(PLAYER));
        Self::new(Box::new(Practice::new(dealer, bot, None)), show, shared)
    }
}

impl Practice {
    fn new(dealer: Dealer, kind: BotKind, again: Option<screens::Practice>) -> Self {
        let (bot, news) = (Bot::new(kind, fresh_seed()), Vec::new());
        Self { dealer, kind, bot, thought: None, news, has_conceded: false, again }
    }

    fn apply(&mut self, command: Command) -> News {
        let mut events = Vec::new();
        let played = self.dealer.play(command, Some(&mut events));
        played.map_or_else(News::Refused, |()| News::Happened(events))
    }

    fn start_thinking(&mut self, shared: &Shared) {
        let (sender, receiver) = mpsc::channel();
        let (view, mut bot) = (self.dealer.view(PLAYER.other()).to_owned(), self.bot.clone());
        let is_answering = view.view().prompt() == Some(Prompt::Answer);
        let pace =
            PACE.div_f32(shared.settings.animation_speed * if is_answering { 1.5 } else { 1.0 });
        let wake = shared.waker();
        thread::spawn(move || {
            let start = Instant::now();
            let command = bot.choose(view.view());
            thread::sleep(pace.saturating_sub(start.elapsed()));
            if sender.send((command, bot)).is_ok() {
                wake();
            }
        });
        self.thought = Some(receiver);
    }
}

impl Duel for Practice {
    fn view(&self) -> View<'_> {
        self.dealer.view(PLAYER)
    }

    fn poll(&mut self, is_shown: bool, shared: &Shared) -> Option<News> {
        if let Some(news) = self.news.pop() {
            return Some(news);
        }
        if self.thought.is_none() && is_shown && self.dealer.to_move() == Some(PLAYER.other()) {
            self.start_thinking(shared);
        }
        let (command, bot) = self.thought.as_ref()?.try_recv().ok()?;
        (self.bot, self.thought) = (bot, None);
        Some(self.apply(command))
    }

    fn play(&mut self, command: Command) {
        let news = match self.view().check(command) {
            Ok(()) => self.apply(command),
            Err(refusal) => News::Refused(refusal),
        };
        self.news.insert(0, news);
    }

    fn concede(&mut self) {
        self.has_conceded = true;
    }

    fn names(&self, shared: &Shared) -> PerSeat<String> {
        PerSeat([shared.player_name(), shared.locale.text(&format!("table-bot-{}", self.kind))])
    }

    fn finish(&mut self) -> Option<Box<dyn Screen>> {
        let conceded = self.has_conceded.then_some(Outcome::Win(PLAYER.other()));
        let outcome = self.dealer.outcome().or(conceded).filter(|_| self.news.is_empty())?;
        let (winner, classes) = (outcome.winner(), super::duel::classes(self.view()));
        Some(Box::new(screens::Summary::practice(self.again, PLAYER, winner, classes)))
    }
}
