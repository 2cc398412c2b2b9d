//! Turns what the player does into commands. Mouse and keyboard both come down to pressing a spot.

mod forecast;
mod grip;
mod input;
mod pause;
#[cfg(test)]
mod tests;
mod tray;
mod zones;

use sealbound_rules::{Command, Id, Prompt, Refusal, View};

use super::show::Show;
pub(super) use forecast::Forecast;
pub(super) use grip::Grip;
use input::Pointer;
pub(super) use pause::Pause;
use tray::Mulligan;
pub(super) use tray::{Purpose, Tray};
pub(crate) use zones::{Button, Spot, Zone};

/// What the controls act on.
#[derive(Clone, Copy)]
pub(crate) struct Situation<'a> {
    /// The engine's state, which `show` may not have reached.
    pub(super) view: View<'a>,
    pub(super) show: &'a Show,
    pub(super) confirm_end_turn: bool,
    /// There is a person at the other end of a link.
    pub(super) is_online: bool,
}

/// What the controls ask of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wish {
    Command(Command),
    /// Say why not, and shake this piece.
    Refuse(Refusal, Option<Id>),
    /// Say the phrase with this id.
    Remind(&'static str),
    Click,
    OpenMenu,
    OpenChat,
}

#[derive(Default)]
pub(crate) struct Controls {
    /// The decision that the player can make now.
    pub(super) prompt: Option<Prompt>,
    pub(super) legal: Vec<Command>,
    pub(super) grip: Option<Grip>,
    /// Where the gripped thing can go.
    pub(super) drops: Vec<Spot>,
    /// What dropping it on the pointed spot would do.
    pub(super) forecasts: Vec<Forecast>,
    pub(super) tray: Option<Tray>,
    /// The wait before passing for a player who can do nothing else.
    pub(super) pause: Option<Pause>,
    /// The player has been told once that there are moves left.
    pub(super) end_asked: bool,
    /// How many of the newest history entries are scrolled away.
    pub(super) history_scroll: usize,
    /// All that can be pointed at, from back to front.
    pub(super) zones: Vec<Zone>,
    /// The spot under the mouse, or the keyboard's.
    pub(super) pointed: Option<Spot>,
    pub(super) pointer: Pointer,
    pub(super) wishes: Vec<Wish>,
    mulligan: Mulligan,
    /// The command that `forecasts` are about.
    foreseen: Option<Command>,
    /// A command has gone out, and the view does not show it yet.
    is_sent: bool,
}

impl Controls {
    /// Forgets the last view's commands, as there is a newer view or the last command was refused.
    pub(super) fn renew(&mut self) {
        (self.is_sent, self.prompt, self.foreseen) = (false, None, None);
    }

    /// Forgets all but where the player points, as the match has jumped.
    pub(super) fn start_over(&mut self) {
        *self = Self { pointer: std::mem::take(&mut self.pointer), ..Self::default() };
    }

    /// Keeps only the commands that a lesson `allows`.
    pub(super) fn restrict(&mut self, allows: impl Fn(Command) -> bool) {
        self.legal.retain(|&command| allows(command));
        self.pause.take_if(|_| self.legal.is_empty());
    }

    /// Keeps up with the match, once a frame.
    pub(super) fn follow(&mut self, at: Situation<'_>, seconds: f32) {
        let is_turn_shown = at.show.scene.turn == at.view.state().flow.turn;
        // In their own turn, players may act ahead of the animation. Questions wait for it.
        let prompt = at.view.prompt().filter(|_| !at.show.layout.is_watched).filter(|&prompt| {
            !self.is_sent && (at.show.has_caught_up() || prompt == Prompt::Main && is_turn_shown)
        });
        if prompt.is_none() {
            self.legal.clear();
            (self.grip, self.pause, self.end_asked) = (None, None, false);
        } else if prompt != self.prompt {
            at.view.legal_commands(&mut self.legal);
            self.pause = (self.legal == [Command::Pass]).then(Pause::random);
        }
        let has_waited = std::mem::replace(&mut self.prompt, prompt) == prompt;
        if has_waited && self.pause.as_mut().is_some_and(|pause| pause.has_run_out(seconds)) {
            self.send(Command::Pass);
        }
        self.follow_tray(at);
        self.survey(at);
        self.pointer.dwell_on(self.pointed, seconds);
    }

    /// Works out again what can be pointed at, what is, and what that would do.
    fn survey(&mut self, at: Situation<'_>) {
        self.list_drops(at);
        self.list_zones(at);
        self.pointed = self.pointer.spot(&self.zones);
        self.foresee(at);
    }

    /// Whether anything is left to play, or to attack with.
    pub(super) fn has_moves(&self) -> bool {
        use Command::{Attack, Play, Power};
        self.legal.iter().any(|legal| matches!(legal, Play { .. } | Attack { .. } | Power { .. }))
    }

    /// Whether a card, character or seal can be used for what it is.
    pub(super) fn is_ready(&self, id: Id, view: View<'_>) -> bool {
        self.legal.iter().any(|&legal| match legal {
            Command::Play { card, .. } | Command::Break(card) => card == id,
            Command::Attack { attacker, .. } => attacker == id,
            Command::Set(card) => card == id && grip::is_seal(view, id),
            _ => false,
        })
    }

    fn send(&mut self, command: Command) {
        self.wishes.push(Wish::Command(command));
        self.pointer.step_back();
        self.legal.clear();
        (self.is_sent, self.prompt, self.grip, self.pause) = (true, None, None, None);
    }

    /// Sends `command`, or says why it cannot be.
    fn attempt(&mut self, command: Command, at: Situation<'_>) {
        if self.legal.contains(&command) {
            self.send(command);
        } else {
            self.refuse(command, at);
        }
    }

    fn refuse(&mut self, command: Command, at: Situation<'_>) {
        let culprit = match command {
            Command::Play { card: id, .. }
            | Command::Attack { attacker: id, .. }
            | Command::Set(id)
            | Command::TakeBack(id)
            | Command::Break(id) => Some(id),
            _ => None,
        };
        let is_own_turn = at.show.scene.active == at.view.seat();
        self.wishes.push(match at.view.check(command) {
            Err(refusal) if self.prompt.is_some() => Wish::Refuse(refusal, culprit),
            Ok(()) if self.prompt.is_some() => Wish::Remind("learn-not-yet"),
            _ if is_own_turn => Wish::Remind("table-wait"),
            _ => Wish::Refuse(Refusal::NotYourMove, culprit),
        });
        self.grip = None;
    }

    fn press(&mut self, spot: Option<Spot>, at: Situation<'_>) {
        if spot != Some(Spot::Button(Button::Turn)) {
            self.end_asked = false;
        }
        match spot {
            Some(Spot::Tray(index)) => self.press_tray_card(index, at),
            Some(Spot::Button(button)) => self.press_button(button, at),
            _ if self.tray.as_ref().is_some_and(Tray::is_browsed) => self.tray = None,
            _ if self.is_tray_up() => {}
            _ if self.grip.is_some() => self.drop_on(spot, at),
            Some(Spot::Piece(_) | Spot::Power(_)) if at.show.layout.is_watched => {}
            Some(Spot::Piece(id)) => self.pick_up(id, at),
            Some(Spot::Power(seat)) if seat == at.view.seat() => self.pick_up_power(at),
            Some(Spot::Deck(seat)) if seat == at.view.seat() => self.browse(Purpose::Deck, at),
            Some(Spot::Graveyard(seat)) => self.browse(Purpose::Graveyard(seat), at),
            _ => {}
        }
        self.survey(at);
    }

    fn press_button(&mut self, button: Button, at: Situation<'_>) {
        self.wishes.push(Wish::Click);
        match button {
            Button::Turn if self.legal.contains(&Command::Pass) => self.send(Command::Pass),
            Button::Turn if at.confirm_end_turn && self.has_moves() && !self.end_asked => {
                (self.end_asked, self.grip) = (true, None);
                self.wishes.push(Wish::Remind("table-moves-left"));
            }
            Button::Turn => self.attempt(Command::EndTurn, at),
            Button::Hold => self.pause.iter_mut().for_each(|pause| pause.is_held = true),
            Button::Tray => self.press_tray_button(at),
            Button::Peek => self.tray.iter_mut().for_each(|tray| tray.is_aside ^= true),
            Button::Menu => self.wishes.push(Wish::OpenMenu),
            Button::Chat => self.wishes.push(Wish::OpenChat),
        }
    }

    /// Puts down whatever is in hand, and says whether there was anything.
    fn cancel(&mut self) -> bool {
        let tray = self.tray.take_if(|tray| tray.is_browsed() || tray.purpose == Purpose::Mode);
        let was_asked = std::mem::take(&mut self.end_asked);
        self.grip.take().is_some() || tray.is_some() || was_asked
    }
}
