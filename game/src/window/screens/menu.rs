//! The first screen.

use egui::{Align, Align2, Layout, Rect, Ui, UiBuilder, Vec2, vec2};
use sealbound_net::link::{Bind, DEFAULT_PORT};

use super::decks::Decks;
use super::explain::{explain, explain_settings};
use super::join::Join;
use super::unfinished::Unfinished;
use super::{Lobby, Practice, Settings, page, pictures};
use crate::art::{self, Sprite};
use crate::library::SavedDeck;
use crate::profile::{ProfileError, StoredMatch};
use crate::session::{Admission, Start};
use crate::window::study::{History, Learn, Welcome};
use crate::window::theme::{self, Button};
use crate::window::workshop::Collection;
use crate::window::{Screen, Shared, Transition, stage};

const BUTTON: Vec2 = vec2(380.0, 54.0);
const LEFT: f32 = 315.0;
const RIGHT: f32 = 925.0;

#[derive(Default)]
pub(in crate::window) struct Menu {
    /// Read again whenever another screen has been on top.
    saved: Option<Saved>,
}

struct Saved {
    deck: SavedDeck,
    welcome: Welcome,
    unfinished: Result<Vec<StoredMatch>, ProfileError>,
}

impl Screen for Menu {
    fn name(&self) -> &'static str {
        "menu"
    }

    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Transition {
        if shared.follow_profile() {
            self.saved = None;
        }
        let saved = self.saved.get_or_insert_with(|| Saved {
            deck: shared.current_deck(),
            welcome: Welcome::new(shared),
            unfinished: shared.profile.unfinished_matches(u32::MAX),
        });
        page::backdrop(ui, shared);
        let origin = stage(ui.max_rect()).min;
        let logo = Rect::from_center_size(origin + vec2(LEFT, 142.0), vec2(510.0, 221.0));
        shared.gallery.show(ui.painter(), "logo", (logo, 0.0), |_, height| art::logo(height));
        ui.painter().text(
            logo.center_bottom(),
            Align2::CENTER_CENTER,
            shared.locale.text("menu-tagline"),
            theme::body(21.0),
            theme::MUTED,
        );

        let column =
            Rect::from_min_size(origin + vec2(LEFT - BUTTON.x / 2.0, 296.0), vec2(BUTTON.x, 400.0));
        let chosen = entries(
            &mut ui.new_child(UiBuilder::new().id_salt("entries").max_rect(column)),
            shared,
            saved,
        );
        fan(ui, shared, &saved.deck);
        let slip = slip(ui, shared);
        let next = if saved.welcome.is_open() {
            saved.welcome.show(ui, shared, slip)
        } else {
            deck_note(ui, shared, &saved.deck, slip)
        };
        warnings(ui, shared, saved);
        next.map_or(chosen, Transition::Push)
    }

    fn covered(&mut self, _: &mut Shared) {
        self.saved = None;
    }
}

fn entries(ui: &mut Ui, shared: &Shared, saved: &Saved) -> Transition {
    ui.spacing_mut().item_spacing.y = 13.0;
    let entry = |ui: &mut Ui, id, primary, size| {
        let button = ui.add(Button::new(shared.locale.text(id)).primary(primary).size(size));
        page::keep_focus(&button);
        page::control(button, shared, id).clicked()
    };
    let unfinished = saved.unfinished.as_deref().unwrap_or_default();
    let mut next: Option<Box<dyn Screen>> = None;
    if !unfinished.is_empty() && entry(ui, "menu-resume", true, BUTTON) {
        next = Some(Box::new(Unfinished::new(unfinished.to_vec())));
    }
    if entry(ui, "menu-host", unfinished.is_empty(), BUTTON) {
        let start = Start::Host { bind: Bind::Everywhere(DEFAULT_PORT), admission: Admission::Ask };
        next = Some(Box::new(Lobby::start(shared, start, false)));
    }
    if entry(ui, "menu-join", false, BUTTON) {
        next = Some(Box::new(Join::default()));
    }
    if entry(ui, "menu-practice", false, BUTTON) {
        next = Some(Box::new(Decks::practice(shared, Practice::default())));
    }
    ui.add_space(8.0);
    let half = vec2((BUTTON.x - ui.spacing().item_spacing.x) / 2.0, 40.0);
    ui.horizontal(|ui| {
        if entry(ui, "menu-learn", false, vec2(110.0, 40.0)) {
            next = Some(Box::new(Learn::default()));
        }
        if entry(ui, "menu-collection", false, vec2(140.0, 40.0)) {
            next = Some(Box::new(Collection::default()));
        }
        if entry(ui, "menu-history", false, vec2(110.0, 40.0)) {
            next = Some(Box::new(History::new(shared)));
        }
    });
    let [settings, quit] = ui
        .horizontal(|ui| ["menu-settings", "menu-quit"].map(|id| entry(ui, id, false, half)))
        .inner;
    match next {
        Some(screen) => Transition::Push(screen),
        None if settings => Transition::Push(Box::new(Settings::default())),
        None if quit => Transition::Quit,
        None => Transition::Stay,
    }
}

/// The deck's rarest cards.
fn fan(ui: &Ui, shared: &mut Shared, deck: &SavedDeck) {
    let origin = stage(ui.max_rect()).min;
    let mut best: Vec<_> = deck.deck().counts().map(|(card, _)| card).collect();
    let cards = shared.library.cards();
    best.sort_by_key(|card| {
        (cards[*card].class() == deck.deck().class(), cards[*card].rarity(), cards[*card].cost())
    });
    let best = &best[best.len().saturating_sub(3)..];
    for (card, side) in best.iter().zip([-1.0_f32, 1.0, 0.0]) {
        let centre = origin + vec2(RIGHT + 178.0 * side, 250.0 + 28.0 * side.abs());
        pictures::card(ui, shared, *card, centre, 364.0 - 44.0 * side.abs(), 0.17 * side);
    }
}

/// Lays a sealed slip of parchment under the fan, and gives its place.
fn slip(ui: &Ui, shared: &mut Shared) -> Rect {
    let centre = stage(ui.max_rect()).min + vec2(RIGHT, 578.0);
    let slip = Rect::from_center_size(centre, vec2(590.0, 212.0));
    page::parchment(ui, shared, slip);
    let seal = Rect::from_center_size(slip.right_top() + vec2(-36.0, 26.0), Vec2::splat(70.0));
    page::sprite(ui, shared, Sprite::WaxSeal, seal);
    slip
}

/// The deck's name and plan. Gives the screen of decks if the player wants another.
fn deck_note(
    ui: &mut Ui,
    shared: &mut Shared,
    deck: &SavedDeck,
    slip: Rect,
) -> Option<Box<dyn Screen>> {
    pictures::hero(ui, shared, deck.deck().class(), slip.left_center() + vec2(104.0, 0.0), 142.0);
    let language = shared.locale.language();
    let words = Rect::from_min_max(slip.min + vec2(186.0, 28.0), slip.max - vec2(36.0, 30.0));
    let mut text = page::inked(
        ui,
        "deck",
        words.with_max_x(words.right() - 30.0),
        Layout::top_down(Align::Min),
    );
    text.spacing_mut().item_spacing.y = 2.0;
    page::one_line(&mut text, deck.name(language), 28.0);
    text.set_max_width(words.width());
    page::few_lines(
        &mut text,
        deck.plan(language).unwrap_or(deck.deck().class().name(language)),
        3,
    );
    let mut foot = page::inked(ui, "change", words, Layout::bottom_up(Align::Max));
    let button = foot.add(Button::new(shared.locale.text("menu-deck")).size(vec2(150.0, 38.0)));
    let is_clicked = page::control(button, shared, "menu-deck").clicked();
    is_clicked.then(|| Box::new(Decks::choose(shared)) as _)
}

fn warnings(ui: &Ui, shared: &Shared, saved: &Saved) {
    let settings =
        shared.settings_error.as_ref().map(|error| explain_settings(error, shared.locale));
    let profile = saved.unfinished.clone().err().map(|error| explain(&error.into(), shared.locale));
    let font = shared.lacks_font.then(|| shared.locale.text("error-no-font"));
    let warnings: Vec<_> = [settings, profile, font].into_iter().flatten().collect();
    if !warnings.is_empty() {
        let place = stage(ui.max_rect()).min + vec2(RIGHT - 295.0, 16.0);
        egui::Area::new("warnings".into()).fixed_pos(place).fade_in(false).show(ui.ctx(), |ui| {
            theme::parchment().show(ui, |ui| {
                ui.set_width(560.0);
                warnings.iter().for_each(|warning| page::trouble(ui, warning));
            });
        });
    }
}
