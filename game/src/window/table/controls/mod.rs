//! Turns input into commands. The mouse and the keyboard both work by pressing a [`Hotspot`].

mod card_dialog;
mod drag;
mod face_down;
mod hotspots;
mod keyboard;
mod pointer;
mod preview;
#[cfg(test)]
mod tests;

use egui::Rect;
use sealbound_rules::{Command, HeldCard, Id, Prompt, Refusal, Seat, View};

use super::animator::Animator;
use super::face_down_marks::Marks;
use card_dialog::Mulligan;
pub(super) use card_dialog::{CardDialog, DialogKind};
pub(super) use drag::Drag;
pub(crate) use hotspots::{Button, Hitbox, Hotspot};
use pointer::Pointer;
pub(super) use preview::Preview;

/// The read-only view of the match that the controls, the painter and the panels share.
#[derive(Clone, Copy)]
pub(crate) struct MatchContext<'a> {
    /// The engine's state, which `animator` may not have reached.
    pub(super) view: View<'a>,
    pub(super) animator: &'a Animator,
    pub(super) confirm_end_turn: bool,
    /// The opponent is another person, over the network.
    pub(super) is_online: bool,
    pub(super) can_mark: bool,
    /// The player has asked to see steps and hashes.
    pub(super) shows_details: bool,
}

impl<'a> MatchContext<'a> {
    /// Whether the match's rules have wax, unveiling and calls.
    pub(super) fn has_wax(self) -> bool {
        self.view.game().rules_version().has_wax()
    }

    /// The card with this id, if it is shown face down on the side of `seat`.
    pub(super) fn face_down(self, seat: Seat, id: Id) -> Option<&'a HeldCard> {
        self.animator.shown.sides[seat].seals.iter().find(|held| held.id == id)
    }
}

/// What the controls ask the table to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    Command(Command),
    /// Show the reason, and shake this piece.
    ShowRefusal(Refusal, Option<Id>),
    /// Show the message with this id.
    ShowHint(&'static str),
    /// Say that the rules allow the move, and the lesson does not.
    ShowLessonHint,
    MarkChanged,
    PlayClick,
    OpenMenu,
    ToggleChat,
}

#[derive(Default)]
pub(crate) struct Controls {
    /// The decision that the player can make now.
    pub(super) prompt: Option<Prompt>,
    pub(super) legal: Vec<Command>,
    pub(super) drag: Option<Drag>,
    /// Where the current drag can legally end.
    pub(super) drop_targets: Vec<Hotspot>,
    /// What a drop on the hovered hotspot would do.
    pub(super) previews: Vec<Preview>,
    pub(super) dialog: Option<CardDialog>,
    pub(super) marks: Marks,
    /// The view has not changed for longer than an answer by marks takes.
    pub(super) is_kept_waiting: bool,
    /// The player has been warned once that there are moves left.
    pub(super) end_turn_warned: bool,
    /// How far the log is scrolled back, in points. The log keeps it within its length.
    pub(super) log_scroll: f32,
    /// What the tooltip is about and how far it is scrolled, while it is too long for the stage.
    pub(super) tooltip_scroll: Option<(Hotspot, f32)>,
    /// The index and the place of each visible entry of the log that has a card.
    pub(super) log_rows: Vec<(usize, Rect)>,
    /// The hitbox of every hotspot, from back to front.
    pub(super) hitboxes: Vec<Hitbox>,
    /// The hotspot under the mouse, or with the keyboard focus.
    pub(super) hovered: Option<Hotspot>,
    pub(super) pointer: Pointer,
    pub(super) intents: Vec<Intent>,
    /// The legal commands that a lesson forbids.
    withheld: Vec<Command>,
    mulligan: Mulligan,
    /// The command that `previews` were computed for.
    previewed: Option<Command>,
    /// A command has been sent, and the view does not show it yet.
    is_sent: bool,
}

impl Controls {
    /// Has the legal commands listed again, after a new view or a refused command.
    pub(super) fn reset_prompt(&mut self) {
        (self.is_sent, self.prompt, self.previewed) = (false, None, None);
        self.legal.clear();
    }

    /// Resets all but the pointer and the marks, after the match has jumped.
    pub(super) fn reset(&mut self) {
        let (pointer, marks) = (std::mem::take(&mut self.pointer), std::mem::take(&mut self.marks));
        *self = Self { pointer, marks, ..Self::default() };
    }

    /// Keeps only the commands that a lesson `allows`.
    pub(super) fn restrict(&mut self, allows: impl Fn(Command) -> bool) {
        self.withheld.extend(self.legal.extract_if(.., |command| !allows(*command)));
    }

    /// Updates the prompt, the dialog and the hotspots. Called once a frame.
    pub(super) fn update(&mut self, context: MatchContext<'_>, seconds: f32) {
        let is_turn_shown = context.animator.shown.turn == context.view.state().flow.turn;
        // In their own turn, players may act ahead of the animation, unless a call covers the table.
        // Other prompts wait for it.
        let may_act_ahead = is_turn_shown && context.animator.call.is_none();
        let prompt = context
            .view
            .prompt()
            .filter(|_| !context.animator.layout.is_spectating)
            .filter(|&prompt| {
                !self.is_sent
                    && (context.animator.has_caught_up() || prompt == Prompt::Main && may_act_ahead)
            });
        if prompt != self.prompt || prompt.is_none() {
            self.withheld.clear();
        }
        if prompt.is_none() {
            self.legal.clear();
            (self.drag, self.end_turn_warned) = (None, false);
        } else if prompt != self.prompt {
            context.view.legal_commands(&mut self.legal);
        }
        self.prompt = prompt;
        self.update_dialog(context);
        self.refresh_hotspots(context);
        self.pointer.track_hover(self.hovered, seconds);
    }

    /// Recomputes the drop targets, the hitboxes, the hovered hotspot and its previews.
    fn refresh_hotspots(&mut self, context: MatchContext<'_>) {
        self.list_drop_targets(context);
        self.list_hitboxes(context);
        self.hovered = self.pointer.hotspot(&self.hitboxes);
        self.update_previews(context);
    }

    /// Whether anything is left to play, or to attack with.
    pub(super) fn has_moves(&self) -> bool {
        use Command::{Attack, Play, Power};
        self.legal.iter().any(|legal| matches!(legal, Play { .. } | Attack { .. } | Power { .. }))
    }

    /// Whether the piece can be played, attack or be broken. Setting counts only for a seal card.
    pub(super) fn can_use(&self, id: Id, view: View<'_>) -> bool {
        self.legal.iter().any(|&legal| match legal {
            Command::Play { card, .. } | Command::Break(card) => card == id,
            Command::Attack { attacker, .. } => attacker == id,
            Command::Set(card) => card == id && drag::is_seal(view, id),
            _ => false,
        })
    }

    fn send(&mut self, command: Command) {
        self.intents.push(Intent::Command(command));
        self.log_scroll = 0.0;
        self.pointer.suppress_tooltip();
        self.await_update();
    }

    /// Takes no decision until the view shows the command that was just sent.
    pub(super) fn await_update(&mut self) {
        self.legal.clear();
        (self.is_sent, self.prompt, self.drag) = (true, None, None);
    }

    /// Sends `command` if it is legal, and otherwise shows why it is not.
    fn try_send(&mut self, command: Command, context: MatchContext<'_>) {
        if self.legal.contains(&command) {
            self.send(command);
        } else {
            self.refuse(command, context);
        }
    }

    fn refuse(&mut self, command: Command, context: MatchContext<'_>) {
        let piece = match command {
            Command::Play { card: id, .. }
            | Command::Attack { attacker: id, .. }
            | Command::Set(id)
            | Command::TakeBack(id)
            | Command::Call(id)
            | Command::Break(id) => Some(id),
            _ => None,
        };
        let is_own_turn = context.animator.shown.active == context.view.seat();
        self.intents.push(match context.view.check(command) {
            Err(refusal) if self.prompt.is_some() => Intent::ShowRefusal(refusal, piece),
            Ok(()) if self.prompt.is_some() => Intent::ShowLessonHint,
            _ if is_own_turn => Intent::ShowHint("table-wait"),
            _ => Intent::ShowRefusal(Refusal::NotYourMove, piece),
        });
        self.drag = None;
    }

    fn press(&mut self, hotspot: Option<Hotspot>, context: MatchContext<'_>) {
        if hotspot != Some(Hotspot::Button(Button::Turn)) {
            self.end_turn_warned = false;
        }
        match hotspot {
            Some(Hotspot::DialogCard(index)) => self.press_dialog_card(index, context),
            Some(Hotspot::Button(button)) => self.press_button(button, context),
            _ if self.dialog.as_ref().is_some_and(CardDialog::is_dismissible) => self.dialog = None,
            _ if self.is_dialog_open() => {}
            _ if self.drag.is_some() => self.drop_on(hotspot, context),
            Some(Hotspot::Piece(_) | Hotspot::Power(_))
                if context.animator.layout.is_spectating => {}
            Some(Hotspot::Piece(id)) => self.pick_up(id, context),
            Some(Hotspot::Mark(id)) => self.cycle_mark(id, context),
            Some(Hotspot::Power(seat)) if seat == context.view.seat() => {
                self.pick_up_power(context)
            }
            Some(Hotspot::Deck(seat)) if seat == context.view.seat() => {
                self.browse(DialogKind::Deck, context)
            }
            Some(Hotspot::Graveyard(seat)) => self.browse(DialogKind::Graveyard(seat), context),
            _ => {}
        }
        self.refresh_hotspots(context);
    }

    fn press_button(&mut self, button: Button, context: MatchContext<'_>) {
        self.intents.push(Intent::PlayClick);
        match button {
            Button::Turn if self.legal.contains(&Command::Pass) => self.send(Command::Pass),
            Button::Turn
                if self.withheld.contains(&Command::Pass)
                    || self.withheld.contains(&Command::EndTurn) =>
            {
                self.intents.push(Intent::ShowLessonHint);
            }
            Button::Turn
                if context.confirm_end_turn && self.has_moves() && !self.end_turn_warned =>
            {
                (self.end_turn_warned, self.drag) = (true, None);
                self.intents.push(Intent::ShowHint("table-moves-left"));
            }
            Button::Turn => self.try_send(Command::EndTurn, context),
            Button::Cancel => self.dialog = None,
            Button::Dialog => self.press_dialog_button(context),
            Button::Peek => self.dialog.iter_mut().for_each(|dialog| dialog.is_hidden ^= true),
            Button::Menu => self.intents.push(Intent::OpenMenu),
            Button::Chat => self.intents.push(Intent::ToggleChat),
        }
    }

    /// Cancels the drag, a closable dialog and the end-turn warning. Returns whether there was any.
    fn cancel(&mut self) -> bool {
        let dialog = self
            .dialog
            .take_if(|dialog| dialog.is_dismissible() || dialog.kind == DialogKind::Mode);
        let was_warned = std::mem::take(&mut self.end_turn_warned);
        self.drag.take().is_some() || dialog.is_some() || was_warned
    }
}
