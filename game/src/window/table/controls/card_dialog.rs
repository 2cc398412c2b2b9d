//! The card dialog: cards laid out over the table, to choose from or to browse.

use sealbound_rules::{CardId, Command, Face, Id, Need, Prompt, Seat, View};

use super::{Controls, Hotspot, Intent, MatchContext, drag};
use crate::window::table::face_down_marks::Mark;
use crate::window::table::layout;
use crate::window::table::pose::Pose;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DialogKind {
    Mulligan,
    /// The options of a "choose one" card.
    Mode,
    /// The cards offered by a pick, search or show prompt.
    Answer(Prompt),
    /// What is at stake in calling this card.
    Call(Id),
    /// The seals that this bluff can pose as.
    PoseAsSeal(Id),
    Deck,
    Graveyard(Seat),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct DialogCard {
    pub(crate) card: CardId,
    pub(crate) copies: u8,
    /// It will be replaced in the mulligan.
    pub(crate) is_marked: bool,
    command: Option<Command>,
}

#[derive(Debug)]
pub(crate) struct CardDialog {
    pub(crate) kind: DialogKind,
    pub(crate) cards: Vec<DialogCard>,
    /// The player has hidden it to look at the table.
    pub(crate) is_hidden: bool,
}

/// The mulligan choice is kept until it is asked for, as the second player may decide before the
/// first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Mulligan {
    #[default]
    Undecided,
    Decided(u8),
    Sent,
}

impl CardDialog {
    fn new(kind: DialogKind, cards: impl Iterator<Item = (CardId, Option<Command>)>) -> Self {
        let cards =
            cards.map(|(card, command)| DialogCard { card, copies: 1, is_marked: false, command });
        Self { kind, cards: cards.collect(), is_hidden: false }
    }

    pub(super) fn of_options(card: CardId, view: View<'_>) -> Self {
        Self::new(DialogKind::Mode, (0..view.cards()[card].modes()).map(|_| (card, None)))
    }

    pub(super) fn of_call(id: Id) -> Self {
        Self::new(DialogKind::Call(id), std::iter::empty())
    }

    pub(super) fn of_poses(id: Id, seals: impl Iterator<Item = CardId>) -> Self {
        Self::new(DialogKind::PoseAsSeal(id), seals.map(|seal| (seal, None)))
    }

    /// Sorts the cards by cost, and merges copies into one entry.
    fn sorted(mut self, view: View<'_>) -> Self {
        self.cards.sort_by_key(|entry| (view.cards()[entry.card].cost(), entry.card));
        self.cards.dedup_by(|next, kept| {
            kept.copies = kept.copies.saturating_add((next.card == kept.card).into());
            next.card == kept.card
        });
        self
    }

    /// Where the card with this index lies.
    pub(crate) fn pose(&self, index: usize) -> Pose {
        match self.kind {
            DialogKind::Mulligan => layout::mulligan_card(index, self.cards.len()),
            _ => layout::dialog_card(index, self.cards.len()),
        }
    }

    /// Whether it shows a deck or graveyard, and asks for no choice.
    pub(crate) fn is_read_only(&self) -> bool {
        matches!(self.kind, DialogKind::Deck | DialogKind::Graveyard(_))
    }

    /// Whether a click beside it closes it.
    pub(super) fn is_dismissible(&self) -> bool {
        self.is_read_only() || matches!(self.kind, DialogKind::Call(_) | DialogKind::PoseAsSeal(_))
    }

    /// The message id of its heading.
    pub(crate) fn title(&self, me: Seat) -> &'static str {
        match self.kind {
            DialogKind::Mulligan => "table-mulligan",
            DialogKind::Mode => "table-choose-one",
            DialogKind::Answer(Prompt::Search) => "table-search",
            DialogKind::Answer(Prompt::Show) => "table-show",
            DialogKind::Answer(_) => "table-pick",
            DialogKind::Call(_) => "table-call-ask",
            DialogKind::PoseAsSeal(_) => "table-pose",
            DialogKind::Deck => "table-your-deck",
            DialogKind::Graveyard(seat) if seat == me => "table-your-graveyard",
            DialogKind::Graveyard(_) => "table-their-graveyard",
        }
    }

    /// The message id of its button, if it has one.
    pub(crate) fn button(&self) -> Option<&'static str> {
        Some(match self.kind {
            DialogKind::Mulligan if self.cards.iter().any(|card| card.is_marked) => "table-replace",
            DialogKind::Mulligan => "table-keep",
            DialogKind::Mode | DialogKind::PoseAsSeal(_) => "table-cancel",
            DialogKind::Call(_) => "table-call",
            DialogKind::Answer(Prompt::Pick) => return None,
            DialogKind::Answer(_) => "table-decline",
            DialogKind::Deck | DialogKind::Graveyard(_) => "table-close",
        })
    }
}

fn offered(command: Command, view: View<'_>) -> Option<(CardId, Option<Command>)> {
    let card = match command {
        Command::Pick(index) => view.state().flow.offer.get(usize::from(index)).copied(),
        Command::Show(id) => drag::held_card(view, id),
        Command::Fetch(slot) => view.card(view.seat(), Face::Hidden(slot)),
        _ => None,
    };
    Some((card?, Some(command)))
}

/// Whether this seat has its opening hand, and has yet to make its mulligan.
fn awaits_mulligan(view: View<'_>) -> bool {
    let Need::Command(asked, Prompt::Mulligan) = view.game().need() else { return false };
    asked == view.seat() || asked == view.state().flow.first
}

impl Controls {
    pub(crate) fn is_dialog_open(&self) -> bool {
        self.dialog.as_ref().is_some_and(|dialog| !dialog.is_hidden)
    }

    pub(crate) fn is_mulligan_open(&self) -> bool {
        self.dialog.as_ref().is_some_and(|dialog| dialog.kind == DialogKind::Mulligan)
    }

    /// Opens the dialog for a prompt, and closes it when the prompt has gone.
    pub(super) fn update_dialog(&mut self, context: MatchContext<'_>) {
        let view = context.view;
        if let (Mulligan::Decided(replace), Some(Prompt::Mulligan)) = (self.mulligan, self.prompt) {
            self.mulligan = Mulligan::Sent;
            self.send(Command::Mulligan { replace });
        }
        self.dialog.take_if(|dialog| match dialog.kind {
            DialogKind::Mulligan => view.state().flow.turn > 0,
            DialogKind::Mode => self.drag.is_none(),
            DialogKind::Answer(prompt) => self.prompt != Some(prompt),
            DialogKind::Call(id) => !self.legal.contains(&Command::Call(id)),
            DialogKind::PoseAsSeal(id) => context.face_down(view.seat(), id).is_none(),
            DialogKind::Deck | DialogKind::Graveyard(_) => self.prompt == Some(Prompt::Answer),
        });
        if self.dialog.is_some()
            || !context.animator.has_caught_up()
            || context.animator.layout.is_spectating
        {
            return;
        }
        if self.mulligan == Mulligan::Undecided && awaits_mulligan(view) {
            let hand = view.state().hands[view.seat()].iter();
            let cards = hand.filter_map(|held| Some((view.card(view.seat(), held.face)?, None)));
            self.dialog = Some(CardDialog::new(DialogKind::Mulligan, cards));
        } else if let Some(prompt) = self.prompt {
            let cards = self.legal.iter().filter_map(|&command| offered(command, view));
            let dialog = CardDialog::new(DialogKind::Answer(prompt), cards);
            self.dialog = (!dialog.cards.is_empty()).then(|| dialog.sorted(view));
        }
    }

    pub(super) fn browse(&mut self, kind: DialogKind, context: MatchContext<'_>) {
        let cards = match kind {
            DialogKind::Graveyard(seat) => context.animator.shown.sides[seat]
                .graveyard
                .iter()
                .map(|buried| buried.card)
                .collect(),
            _ => context.view.deck(),
        };
        self.intents.push(Intent::PlayClick);
        self.drag = None;
        let dialog = CardDialog::new(kind, cards.into_iter().map(|card| (card, None)));
        self.dialog = Some(dialog.sorted(context.view));
    }

    pub(super) fn press_dialog_card(&mut self, index: usize, context: MatchContext<'_>) {
        let Some(dialog) = &mut self.dialog else { return };
        let Some(card) = dialog.cards.get_mut(index) else { return };
        match (dialog.kind, card.command) {
            (DialogKind::Mulligan, _) => card.is_marked ^= true,
            (DialogKind::Mode, _) => {
                self.dialog = None;
                self.choose_option(index as u8, context);
            }
            (DialogKind::PoseAsSeal(id), _) => {
                let mark = Mark::AskAs(card.card);
                self.dialog = None;
                self.set_mark(id, mark, context);
                self.pointer.focus = self.pointer.focus.and(Some(Hotspot::Mark(id)));
            }
            (_, Some(command)) => {
                self.dialog = None;
                self.try_send(command, context);
            }
            _ => return,
        }
        self.intents.push(Intent::PlayClick);
    }

    pub(super) fn press_dialog_button(&mut self, context: MatchContext<'_>) {
        let Some(dialog) = self.dialog.take() else { return };
        match dialog.kind {
            DialogKind::Mulligan => {
                let marks = dialog.cards.iter().rev().map(|card| u8::from(card.is_marked));
                self.mulligan = Mulligan::Decided(marks.fold(0, |bits, mark| bits << 1 | mark));
                self.update_dialog(context);
            }
            DialogKind::Mode => self.drag = None,
            DialogKind::Answer(_) => self.try_send(Command::Pass, context),
            DialogKind::Call(id) => self.try_send(Command::Call(id), context),
            DialogKind::PoseAsSeal(_) | DialogKind::Deck | DialogKind::Graveyard(_) => {}
        }
    }
}
