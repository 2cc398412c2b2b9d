//! Cards laid out over the table, to choose from or to look through.

use sealbound_rules::{CardId, Command, Face, Need, Prompt, Seat, View};

use super::{Controls, Situation, Wish, grip};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Mulligan,
    /// The options of a "choose one" card.
    Mode,
    /// The answers to a pick, a search or a show.
    Answer(Prompt),
    Deck,
    Graveyard(Seat),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct TrayCard {
    pub(crate) card: CardId,
    pub(crate) copies: u8,
    /// It will be replaced in the mulligan.
    pub(crate) is_marked: bool,
    command: Option<Command>,
}

#[derive(Debug)]
pub(crate) struct Tray {
    pub(crate) purpose: Purpose,
    pub(crate) cards: Vec<TrayCard>,
    /// It is out of the way, while the player looks at the table.
    pub(crate) is_aside: bool,
}

/// The second player may decide while the first still thinks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Mulligan {
    #[default]
    Undecided,
    Decided(u8),
    Sent,
}

impl Tray {
    fn new(purpose: Purpose, cards: impl Iterator<Item = (CardId, Option<Command>)>) -> Self {
        let cards =
            cards.map(|(card, command)| TrayCard { card, copies: 1, is_marked: false, command });
        Self { purpose, cards: cards.collect(), is_aside: false }
    }

    pub(super) fn of_options(card: CardId, view: View<'_>) -> Self {
        Self::new(Purpose::Mode, (0..view.cards()[card].modes()).map(|_| (card, None)))
    }

    /// The same cards by cost, with each one's copies together.
    fn sorted(mut self, view: View<'_>) -> Self {
        self.cards.sort_by_key(|entry| (view.cards()[entry.card].cost(), entry.card));
        self.cards.dedup_by(|next, kept| {
            kept.copies = kept.copies.saturating_add((next.card == kept.card).into());
            next.card == kept.card
        });
        self
    }

    /// Whether it is only being looked through.
    pub(crate) fn is_browsed(&self) -> bool {
        matches!(self.purpose, Purpose::Deck | Purpose::Graveyard(_))
    }

    /// The id of its heading.
    pub(crate) fn title(&self, me: Seat) -> &'static str {
        match self.purpose {
            Purpose::Mulligan => "table-mulligan",
            Purpose::Mode => "table-choose-one",
            Purpose::Answer(Prompt::Search) => "table-search",
            Purpose::Answer(Prompt::Show) => "table-show",
            Purpose::Answer(_) => "table-pick",
            Purpose::Deck => "table-your-deck",
            Purpose::Graveyard(seat) if seat == me => "table-your-graveyard",
            Purpose::Graveyard(_) => "table-their-graveyard",
        }
    }

    /// The id of the words on its button, if it has one.
    pub(crate) fn button(&self) -> Option<&'static str> {
        Some(match self.purpose {
            Purpose::Mulligan if self.cards.iter().any(|card| card.is_marked) => "table-replace",
            Purpose::Mulligan => "table-keep",
            Purpose::Mode => "table-cancel",
            Purpose::Answer(Prompt::Pick) => return None,
            Purpose::Answer(_) => "table-decline",
            Purpose::Deck | Purpose::Graveyard(_) => "table-close",
        })
    }
}

fn offered(command: Command, view: View<'_>) -> Option<(CardId, Option<Command>)> {
    let card = match command {
        Command::Pick(index) => view.state().flow.offer.get(usize::from(index)).copied(),
        Command::Show(id) => grip::held_card(view, id),
        Command::Fetch(slot) => view.card(view.seat(), Face::Hidden(slot)),
        _ => None,
    };
    Some((card?, Some(command)))
}

/// Whether this seat has its opening hand, and has yet to keep it.
fn awaits_mulligan(view: View<'_>) -> bool {
    let Need::Command(asked, Prompt::Mulligan) = view.game().need() else { return false };
    asked == view.seat() || asked == view.state().flow.first
}

impl Controls {
    pub(crate) fn is_tray_up(&self) -> bool {
        self.tray.as_ref().is_some_and(|tray| !tray.is_aside)
    }

    /// Opens the tray for a question, and closes it when the question has gone.
    pub(super) fn follow_tray(&mut self, at: Situation<'_>) {
        let view = at.view;
        if let (Mulligan::Decided(replace), Some(Prompt::Mulligan)) = (self.mulligan, self.prompt) {
            self.mulligan = Mulligan::Sent;
            self.send(Command::Mulligan { replace });
        }
        self.tray.take_if(|tray| match tray.purpose {
            Purpose::Mulligan => view.state().flow.turn > 0,
            Purpose::Mode => self.grip.is_none(),
            Purpose::Answer(prompt) => self.prompt != Some(prompt),
            Purpose::Deck | Purpose::Graveyard(_) => self.prompt == Some(Prompt::Answer),
        });
        if self.tray.is_some() || !at.show.has_caught_up() || at.show.layout.is_watched {
            return;
        }
        if self.mulligan == Mulligan::Undecided && awaits_mulligan(view) {
            let hand = view.state().hands[view.seat()].iter();
            let cards = hand.filter_map(|held| Some((view.card(view.seat(), held.face)?, None)));
            self.tray = Some(Tray::new(Purpose::Mulligan, cards));
        } else if let Some(prompt) = self.prompt {
            let cards = self.legal.iter().filter_map(|&command| offered(command, view));
            let tray = Tray::new(Purpose::Answer(prompt), cards);
            self.tray = (!tray.cards.is_empty()).then(|| tray.sorted(view));
        }
    }

    pub(super) fn browse(&mut self, purpose: Purpose, at: Situation<'_>) {
        let cards = match purpose {
            Purpose::Graveyard(seat) => {
                at.show.scene.sides[seat].graveyard.iter().map(|buried| buried.card).collect()
            }
            _ => at.view.deck(),
        };
        self.wishes.push(Wish::Click);
        self.grip = None;
        let tray = Tray::new(purpose, cards.into_iter().map(|card| (card, None)));
        self.tray = Some(tray.sorted(at.view));
    }

    pub(super) fn press_tray_card(&mut self, index: usize, at: Situation<'_>) {
        let Some(tray) = &mut self.tray else { return };
        let Some(card) = tray.cards.get_mut(index) else { return };
        match (tray.purpose, card.command) {
            (Purpose::Mulligan, _) => card.is_marked ^= true,
            (Purpose::Mode, _) => {
                self.tray = None;
                self.choose_option(index as u8, at);
            }
            (_, Some(command)) => {
                self.tray = None;
                self.attempt(command, at);
            }
            _ => return,
        }
        self.wishes.push(Wish::Click);
    }

    pub(super) fn press_tray_button(&mut self, at: Situation<'_>) {
        let Some(tray) = self.tray.take() else { return };
        match tray.purpose {
            Purpose::Mulligan => {
                let marks = tray.cards.iter().rev().map(|card| u8::from(card.is_marked));
                self.mulligan = Mulligan::Decided(marks.fold(0, |bits, mark| bits << 1 | mark));
                self.follow_tray(at);
            }
            Purpose::Mode => self.grip = None,
            Purpose::Answer(_) => self.attempt(Command::Pass, at),
            Purpose::Deck | Purpose::Graveyard(_) => {}
        }
    }
}
