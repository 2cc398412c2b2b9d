//! The draft: the open pack, from which one click takes a card.

use std::sync::Arc;
use std::time::Instant;

use egui::{Align, Layout, Ui};
use sealbound_rules::bots::suggest_pick;
use sealbound_rules::pools::{Draft, DraftNeed};
use sealbound_rules::{CardId, CardSet, Seat};

use super::countdown::Countdown;
use super::draft_header::{self, colour_of};
use super::open_pages;
use super::picks_page::PicksPage;
use super::repeat_guard::RepeatGuard;
use crate::sound::Sound;
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::ui::{self, ListCell, Press, StatusLine, VirtualList, theme};

const COLUMNS: usize = 5;
const ROW: f32 = 266.0;

/// A draft as one player sees it.
#[derive(Clone, Copy)]
pub(crate) struct DraftView<'a> {
    pub(crate) cards: &'a Arc<CardSet>,
    pub(crate) draft: &'a Draft,
    pub(crate) seat: Seat,
    /// The opponent's name.
    pub(crate) opponent: &'a str,
    /// When the pick will be made for the player.
    pub(crate) deadline: Option<Instant>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Control {
    /// The card at this place in the pack.
    Place(usize),
    Suggestion,
}

#[derive(Default)]
pub(crate) struct DraftPanel {
    pack: VirtualList,
    picks: PicksPage,
    countdown: Countdown,
    guard: RepeatGuard<Control>,
    /// The pack's number, and whether the pick was the player's, in the last frame.
    last_seen: (usize, bool),
}

impl DraftView<'_> {
    fn is_own_pick(self) -> bool {
        self.draft.need() == DraftNeed::Pick(self.seat)
    }
}

impl DraftPanel {
    /// Returns the card that the player takes, which is always one that the draft accepts.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        app: &mut AppState,
        view: DraftView<'_>,
        own_buttons: impl FnOnce(&mut Ui, &AppState),
    ) -> Option<CardId> {
        let DraftView { cards, draft, seat, .. } = view;
        self.announce_changes(app, view);
        expose(view);
        let suggestion = suggest_pick(cards, draft, seat).filter(|_| view.is_own_pick());
        let [[mut body, mut footer], [mut side, side_footer]] = open_pages(ui, app, "draft");
        draft_header::show(&mut body, app, view, &mut self.countdown);
        let (place, pointed) = self.show_pack(&mut body, app, view, suggestion);
        own_buttons(&mut footer, app);
        let takes_suggestion = show_footer(&mut footer, app, view);
        side.set_max_height(side_footer.max_rect().bottom() - side.max_rect().top());
        self.picks.show(&mut side, app, view, pointed);

        let control =
            place.map(Control::Place).or(takes_suggestion.then_some(Control::Suggestion))?;
        if !self.guard.accepts(control, ui.input(|input| input.time)) {
            return None;
        }
        let card = match control {
            Control::Place(index) => match draft.pack()[index] {
                (card, None) if view.is_own_pick() => Some(card),
                _ => None,
            },
            Control::Suggestion => suggestion,
        };
        app.audio.play(if card.is_some() { Sound::Draw } else { Sound::Refuse });
        self.picks.list.just_added = card;
        card
    }

    fn announce_changes(&mut self, app: &AppState, view: DraftView<'_>) {
        let seen = (view.draft.pack_number(), view.is_own_pick());
        let (pack, was_own_pick) = std::mem::replace(&mut self.last_seen, seen);
        if pack != view.draft.pack_number() {
            app.audio.play(Sound::Shuffle);
        }
        if view.is_own_pick() && !was_own_pick {
            app.audio.play(Sound::Hover);
            app.request_attention();
        }
    }

    /// Returns the place that was pressed, and the card to enlarge.
    fn show_pack(
        &mut self,
        ui: &mut Ui,
        app: &mut AppState,
        view: DraftView<'_>,
        suggestion: Option<CardId>,
    ) -> (Option<usize>, Option<CardId>) {
        let (pack, cards) = (view.draft.pack(), view.cards);
        let suggested =
            pack.iter().position(|&(card, taker)| Some(card) == suggestion && taker.is_none());
        let mut pointed = None;
        let draw = |ui: &mut Ui, cell: ListCell| {
            let (card, taker) = pack[cell.index];
            let rect = ui::card_cell(ui, app, cards, card, &cell);
            automation::expose_rect(format_args!("draft.card.{}", cell.index), rect);
            if let Some(taker) = taker {
                let own_name = app.locale.text("draft-taken-by-you");
                let name = if taker == view.seat { &own_name } else { view.opponent };
                cell.item.say(ui, name);
                ui::fade_card(ui, rect, 0.65);
                ui::card_badge(ui, rect, name, colour_of(taker, view));
            } else if suggested == Some(cell.index) {
                let badge = app.locale.text("draft-suggested");
                cell.item.say(ui, &badge);
                ui::card_badge(ui, rect, &badge, theme::SEPIA);
            }
            // After a pick the mouse is still on the card, and the list should show where it went.
            if cell.is_pointed && taker != Some(view.seat) {
                pointed = Some(card);
            }
        };
        let pressed = self.pack.show(ui, "draft.pack", (pack.len(), COLUMNS, ROW), draw);
        let pressed = pressed.filter(|&(_, press)| press == Press::Primary);
        (pressed.map(|(index, _)| index), pointed)
    }
}

/// Says what the opponent took last, as the last pick of a pack vanishes with it. Returns whether
/// the player asks for the suggested card.
fn show_footer(ui: &mut Ui, app: &AppState, view: DraftView<'_>) -> bool {
    let locale = app.locale;
    let note = match view.draft.picks(view.seat.other()).last() {
        Some(&card) => {
            let card = view.cards[card].name(locale.language());
            locale
                .format("draft-last-pick", &[("name", view.opponent.into()), ("card", card.into())])
        }
        None => locale.text("draft-hint"),
    };
    let row = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        // It stays enabled between picks, or it would lose the keyboard's focus.
        let button = ui::small_button(ui, app, "draft-take-suggested", view.is_own_pick());
        ui::focus_by_default(&button);
        StatusLine::default().show(ui, note);
        button.clicked()
    });
    row.inner
}

fn expose(view: DraftView<'_>) {
    let DraftView { cards, draft, seat, .. } = view;
    let ids = |seat| Vec::from_iter(draft.picks(seat).iter().map(|&card| cards[card].id()));
    automation::expose("pack", || draft.pack_number());
    automation::expose("my_pick", || view.is_own_pick());
    automation::expose("picks", || ids(seat));
    automation::expose("their_picks", || ids(seat.other()));
    automation::expose("offered", || {
        let offer =
            |(card, taker): (CardId, Option<Seat>)| taker.is_none().then(|| cards[card].id());
        Vec::from_iter(draft.pack().into_iter().map(offer))
    });
}
