//! The screen on which a host sets the terms and the deck, before the invite is made.

mod format_tiles;

use std::num::NonZeroU16;
use std::time::Duration;

use egui::{RichText, Ui, vec2};
use sealbound_net::Terms;
use sealbound_net::control::AdmissionPolicy;
use sealbound_net::link::{Bind, DEFAULT_PORT};
use sealbound_rules::pools::DeckFormat;

use crate::library::SavedDeck;
use crate::session::{Hosting, RoomStart, Setup, Start};
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::route::Route;
use crate::window::screen::{Screen, Transition};
use crate::window::ui::terms_text::{self, TermText};
use crate::window::ui::{self, Page, theme};

const LABEL_WIDTH: f32 = 90.0;
/// Seconds for a turn, where 0 is no clock.
const CLOCKS: [u16; 5] = [0, 45, 75, 120, 180];

/// What the terms are for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Match,
    /// They are only set, and no table is opened.
    Challenges,
    Room,
}

pub(crate) struct HostTerms {
    purpose: Purpose,
    /// Read again whenever another screen has been on top.
    deck: Option<SavedDeck>,
    /// Whether the button that opens the table has been given the focus.
    has_focused: bool,
    /// A room's choice, which is not remembered: most rooms want spectators.
    room_has_spectators: bool,
    room_is_on_internet: bool,
}

impl Screen for HostTerms {
    fn name(&self) -> &'static str {
        "terms"
    }

    fn ui(&mut self, ui: &mut Ui, app: &mut AppState) -> Transition {
        let [title, label] = match self.purpose {
            Purpose::Match => ["menu-host", "terms-open"],
            Purpose::Challenges => ["terms-title", "friends-save"],
            Purpose::Room => ["menu-room", "room-open"],
        };
        let mut page = Page::open(ui, app, &app.locale.text(title), vec2(1040.0, 620.0));
        show_terms(&mut page.body, app);
        let wants_other_deck = self.show_deck(&mut page.body, app);
        let open = ui::primary_button(&mut page.footer, app, label);
        self.show_switches(&mut page.footer, app);
        if !std::mem::replace(&mut self.has_focused, true) {
            open.request_focus();
        }
        if page.back(app, "page-back") || open.clicked() && self.purpose == Purpose::Challenges {
            Transition::Pop
        } else if wants_other_deck {
            Transition::Push(Route::DeckChoice)
        } else if open.clicked() {
            self.open(app)
        } else {
            Transition::Stay
        }
    }

    fn covered(&mut self, _: &mut AppState) {
        (self.deck, self.has_focused) = (None, false);
    }
}

impl HostTerms {
    pub(crate) fn new(purpose: Purpose) -> Self {
        Self {
            purpose,
            deck: None,
            has_focused: false,
            room_has_spectators: true,
            room_is_on_internet: false,
        }
    }

    fn open(&self, app: &AppState) -> Transition {
        if self.purpose == Purpose::Room {
            let terms = app.settings.hosting.terms().with_spectators(self.room_has_spectators);
            let setup = Box::new(Setup { terms, ..app.setup(self.room_is_on_internet) });
            let start = RoomStart::Host(Hosting { is_new: true, ..Hosting::default() });
            return Transition::Replace(Route::Room { start, setup });
        }
        let start =
            Start::Host { bind: Bind::Everywhere(DEFAULT_PORT), admission: AdmissionPolicy::Ask };
        Transition::Push(Route::Lobby { start, internet: false })
    }

    /// In the footer, which is filled from the right.
    fn show_switches(&mut self, footer: &mut Ui, app: &mut AppState) {
        let mut switch = |app: &AppState, id, label, is_on: &mut bool| {
            footer.add_space(14.0);
            footer.label(RichText::new(app.locale.text(label)).font(theme::bold(20.0)));
            ui::register(ui::switch(footer, is_on), app, id).changed()
        };
        if self.purpose == Purpose::Room {
            switch(app, "host-internet", "lobby-internet", &mut self.room_is_on_internet);
            switch(app, "terms-watch", "terms-watch", &mut self.room_has_spectators);
            return;
        }
        let mut spectators = app.settings.hosting.spectators;
        if switch(app, "terms-watch", "terms-watch", &mut spectators) {
            app.settings.hosting.spectators = spectators;
            app.save_settings();
        }
    }

    /// Returns whether the player asked to change the deck.
    fn show_deck(&mut self, ui: &mut Ui, app: &mut AppState) -> bool {
        if app.settings.hosting.format != DeckFormat::Constructed {
            ui::tinted_box(ui, theme::SEPIA, |ui| ui::hint(ui, app.locale.text("terms-no-deck")));
            return false;
        }
        let deck = self.deck.get_or_insert_with(|| app.current_deck());
        ui::deck_summary(ui, app, deck, "terms-host-deck")
    }
}

/// Shows the terms in the settings, and saves each change.
fn show_terms(ui: &mut Ui, app: &mut AppState) {
    let (locale, mut terms) = (app.locale, app.settings.hosting);
    automation::expose("terms", || terms.terms().to_string());
    format_tiles::show(ui, app, &mut terms.format);
    ui.add_space(10.0);
    let lengths = Terms::SERIES_LENGTHS;
    option_row(ui, app, "terms-series", &mut terms.best_of, &lengths, |games| {
        terms_text::series(games, locale)
    });
    option_row(ui, app, "terms-clock", &mut terms.clock, &CLOCKS.map(NonZeroU16::new), |seconds| {
        terms_text::clock(seconds.map(|it| Duration::from_secs(it.get().into())), locale)
    });
    if terms != app.settings.hosting {
        app.settings.hosting = terms;
        app.save_settings();
        ui.ctx().request_repaint();
    }
}

/// The label `id`, the options beside it, and under them the note of the chosen one.
fn option_row<T: Copy + PartialEq>(
    ui: &mut Ui,
    app: &AppState,
    id: &str,
    value: &mut T,
    options: &[T],
    describe: impl Fn(T) -> TermText,
) {
    let options = Vec::from_iter(options.iter().map(|option| (*option, describe(*option).name)));
    ui.horizontal_top(|ui| {
        let label = ui.label(RichText::new(app.locale.text(id)).font(theme::bold(23.0)));
        ui.add_space(LABEL_WIDTH - label.rect.width());
        ui.vertical(|ui| {
            let row = ui::segmented(ui, ui.available_width(), value, &options);
            ui::register_options(row, app, id, options.len());
            ui::hint(ui, describe(*value).note);
        });
    });
    ui.add_space(10.0);
}
