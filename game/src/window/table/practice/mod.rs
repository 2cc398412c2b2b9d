//! The driver of an offline match against a bot.

mod saving;
mod twist_panel;

use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use egui::{Align2, Key, Ui, pos2};
use sealbound_rules::bots::{Bot, BotKind};
use sealbound_rules::{Command, Dealer, Outcome, PerSeat, Prompt, Seat, View};

use super::animator::Animator;
use super::driver::{Driver, Participant, Update};
use super::overlay::{self, OverlayContext};
use super::{LocalMatch, Table};
use crate::solo::{self, BotOpponent, PLAYER, SoloGame};
use crate::window::app_state::AppState;
use crate::window::route::{Purpose, Route, SoloResult};
use crate::window::screen::Transition;
use crate::window::ui::{self, ChatBox};
use saving::Saving;

/// The least time that a bot's move takes, at the usual animation speed. An answer takes none.
const MIN_THINKING_TIME: Duration = Duration::from_millis(700);

struct Practice {
    local: LocalMatch,
    opponent: BotOpponent,
    bot: Bot,
    /// While the bot thinks, this receives its command and its state after choosing.
    bot_move: Option<Receiver<(Command, Bot)>>,
    has_conceded: bool,
    /// `None` for a match that began from a position.
    saving: Option<Saving>,
}

/// A seed that differs from match to match. It need not be secret.
fn fresh_seed() -> u64 {
    getrandom::u64().unwrap_or_default()
}

impl Table {
    /// Starts a new game, or goes on with one that was read from the profile.
    pub(in crate::window) fn solo(app: &AppState, game: SoloGame, purpose: Purpose) -> Self {
        let mut events = Vec::new();
        let played = game.undealt().and_then(|undealt| {
            Ok((undealt, game.replay(|_, happened, _| events.extend(happened))?))
        });
        let (undealt, dealer) = played.expect("a game is checked when it is made or read");
        let start = View::new(&undealt, PLAYER, &dealer.private_cards()[PLAYER]).to_owned();
        let mut animator = Animator::new(start.view());
        if game.log.commands.is_empty() {
            animator.queue(events.clone());
        } else {
            animator.skip(events.clone());
        }
        let (local, opponent) =
            (LocalMatch::after(start, events, dealer), game.log.opponent.clone());
        let saving = Saving::new(app.profile.clone(), game, purpose);
        Self::with_animator(Box::new(Practice::new(local, opponent, Some(saving))), animator, app)
    }

    /// Continues from the dealer's position, with the player in `seat`.
    pub(in crate::window) fn practice_from(
        app: &AppState,
        dealer: Dealer,
        seat: Seat,
        bot: BotKind,
    ) -> Self {
        Self::new(
            Practice::new(LocalMatch::new(dealer, seat), BotOpponent::practice(bot), None),
            app,
        )
    }
}

impl Practice {
    fn new(local: LocalMatch, opponent: BotOpponent, saving: Option<Saving>) -> Self {
        let bot = opponent.bot(fresh_seed());
        Self { local, opponent, bot, bot_move: None, has_conceded: false, saving }
    }

    fn save(&mut self) {
        if let Some(saving) = &mut self.saving {
            saving.after_command(self.local.commands());
        }
    }

    fn bot_seat(&self) -> Seat {
        self.view().seat().other()
    }

    fn is_bot_answering(&self) -> bool {
        self.local.dealer().view(self.bot_seat()).prompt() == Some(Prompt::Answer)
    }

    fn start_thinking(&mut self, app: &AppState) {
        let (sender, receiver) = mpsc::channel();
        let (view, mut bot) =
            (self.local.dealer().view(self.bot_seat()).to_owned(), self.bot.clone());
        let pace = if self.is_bot_answering() {
            Duration::ZERO
        } else {
            MIN_THINKING_TIME.div_f32(app.settings.animation_speed)
        };
        let wake = app.waker();
        thread::spawn(move || {
            let start = Instant::now();
            let command = solo::choose_on_all_cores(&mut bot, view.view());
            thread::sleep(pace.saturating_sub(start.elapsed()));
            if sender.send((command, bot)).is_ok() {
                wake();
            }
        });
        self.bot_move = Some(receiver);
    }
}

impl Driver for Practice {
    fn view(&self) -> View<'_> {
        self.local.view()
    }

    fn poll(&mut self, has_caught_up: bool, app: &AppState) -> Option<Update> {
        if let Some(update) = self.local.next_update() {
            return Some(update);
        }
        let is_due = self.local.dealer().to_move() == Some(self.bot_seat());
        if self.bot_move.is_none() && is_due && (has_caught_up || self.is_bot_answering()) {
            self.start_thinking(app);
        }
        let (command, bot) = self.bot_move.as_ref()?.try_recv().ok()?;
        (self.bot, self.bot_move) = (bot, None);
        self.play_automatically(command);
        self.local.next_update()
    }

    fn play(&mut self, command: Command) {
        self.local.play(command);
        self.save();
    }

    fn play_automatically(&mut self, command: Command) {
        self.local.play_automatically(command);
        self.save();
    }

    fn concede(&mut self) {
        self.has_conceded = true;
    }

    fn can_leave(&self) -> bool {
        self.opponent.boss.is_some()
    }

    fn names(&self, app: &AppState) -> PerSeat<String> {
        PerSeat::from_fn(|seat| match seat == self.bot_seat() {
            true => ui::opponent_name(&self.opponent, app.locale),
            false => app.player_name(),
        })
    }

    fn finish(&mut self, _: &ChatBox) -> Option<Route> {
        let conceded = self.has_conceded.then_some(Outcome::Win(self.bot_seat()));
        let outcome = self.local.outcome().or(conceded)?;
        let (summary, opponent) = (self.local.summary(outcome), self.opponent.clone());
        let turns = self.view().state().flow.turn;
        let saved = self.saving.take().map(|it| it.finish(self.local.commands(), outcome, turns));
        Some(Route::PracticeResult(Box::new(SoloResult { summary, opponent, saved })))
    }

    fn participant(&self) -> Participant {
        if self.saving.is_some() { Participant::Player } else { Participant::Learner }
    }

    fn overlay(&mut self, ui: &Ui, app: &mut AppState, table: OverlayContext<'_>) -> Transition {
        if let Some(boss) = self.opponent.boss_card() {
            let error = self.saving.as_ref().and_then(Saving::error);
            twist_panel::show(ui, boss, error, app.locale, table);
            return Transition::Stay;
        }
        let can_undo = self.local.can_undo();
        let button = |ui: &mut Ui| overlay::button(ui, app, "table-undo", Key::U, can_undo, 120.0);
        let area = ui::stage_area(ui, "undo", Align2::RIGHT_CENTER, pos2(1160.0, 690.0));
        if area.show(ui.ctx(), button).inner {
            self.bot_move = None;
            self.local.undo();
        }
        Transition::Stay
    }
}
