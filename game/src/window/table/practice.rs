//! A match against a bot, with a dealer in place of cryptography.

use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use egui::{Align2, Key, Ui, pos2};
use sealbound_rules::bots::{Bot, BotKind};
use sealbound_rules::{Command, Dealer, Deck, Format, Game, Hash, Ledger, Outcome};
use sealbound_rules::{PerSeat, Prompt, Seat, SetupError, View};

use super::duel::{Duel, News, Role};
use super::overlay::{self, Glance};
use super::show::Show;
use super::{Dealt, Table};
use crate::window::{Screen, Shared, Transition, screens};

const PLAYER: Seat = Seat::Host;
/// The least time that the bot seems to think, at the usual animation speed.
const PACE: Duration = Duration::from_millis(700);

struct Practice {
    dealt: Dealt,
    kind: BotKind,
    bot: Bot,
    /// The bot's next command, and the bot as it is after choosing that, while it thinks.
    thought: Option<Receiver<(Command, Bot)>>,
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
        let start = View::new(&before_the_deal, PLAYER, &Ledger::new(decks[PLAYER])).to_owned();
        let seed = Hash::derive("sealbound practice", &[&fresh_seed().to_le_bytes()]);
        let mut events = Vec::new();
        let dealer = Dealer::new(cards.clone(), format, decks, seed, Some(&mut events))?;
        let mut show = Show::new(start.view());
        show.queue(events.clone());
        let practice = Practice::new(Dealt::after(start, events, dealer), bot, Some(again));
        Ok(Self::new(Box::new(practice), show, shared))
    }

    /// Goes on from any position, with the player in the host's seat.
    pub(in crate::window) fn position(shared: &Shared, dealer: Dealer, bot: BotKind) -> Self {
        Self::seated(shared, dealer, PLAYER, bot)
    }

    /// Goes on from any position, with the player in `seat`.
    pub(in crate::window) fn seated(
        shared: &Shared,
        dealer: Dealer,
        seat: Seat,
        bot: BotKind,
    ) -> Self {
        Self::of(Practice::new(Dealt::new(dealer, seat), bot, None), shared)
    }
}

impl Practice {
    fn new(dealt: Dealt, kind: BotKind, again: Option<screens::Practice>) -> Self {
        let bot = Bot::new(kind, fresh_seed());
        Self { dealt, kind, bot, thought: None, has_conceded: false, again }
    }

    fn bot_seat(&self) -> Seat {
        self.view().seat().other()
    }

    fn start_thinking(&mut self, shared: &Shared) {
        let (sender, receiver) = mpsc::channel();
        let (view, mut bot) =
            (self.dealt.dealer().view(self.bot_seat()).to_owned(), self.bot.clone());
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
        self.dealt.view()
    }

    fn poll(&mut self, is_shown: bool, shared: &Shared) -> Option<News> {
        if let Some(news) = self.dealt.news() {
            return Some(news);
        }
        let is_due = self.dealt.dealer().to_move() == Some(self.bot_seat());
        if self.thought.is_none() && is_shown && is_due {
            self.start_thinking(shared);
        }
        let (command, bot) = self.thought.as_ref()?.try_recv().ok()?;
        (self.bot, self.thought) = (bot, None);
        self.dealt.answer(command);
        self.dealt.news()
    }

    fn play(&mut self, command: Command) {
        self.dealt.play(command);
    }

    fn concede(&mut self) {
        self.has_conceded = true;
    }

    fn names(&self, shared: &Shared) -> PerSeat<String> {
        PerSeat::from_fn(|seat| match seat == self.bot_seat() {
            true => shared.locale.text(&format!("table-bot-{}", self.kind)),
            false => shared.player_name(),
        })
    }

    fn finish(&mut self) -> Option<Box<dyn Screen>> {
        let conceded = self.has_conceded.then_some(Outcome::Win(self.bot_seat()));
        let outcome = self.dealt.outcome().or(conceded)?;
        let (seat, classes) = (self.view().seat(), super::duel::classes(self.view()));
        Some(Box::new(screens::PracticeSummary::new(seat, classes, outcome, self.again)))
    }

    fn role(&self) -> Role {
        if self.again.is_some() { Role::Player } else { Role::Learner }
    }

    fn overlay(&mut self, ui: &Ui, shared: &mut Shared, _: Glance<'_>) -> Transition {
        let can_undo = self.dealt.can_undo();
        let button =
            |ui: &mut Ui| overlay::button(ui, shared, "table-undo", Key::U, can_undo, 120.0);
        let area = overlay::area(ui, "undo", Align2::RIGHT_CENTER, pos2(1160.0, 690.0));
        if area.show(ui.ctx(), button).inner {
            self.thought = None;
            self.dealt.undo();
        }
        Transition::Stay
    }
}
