//! The history screen: past matches, the results per friend and per deck, and games against bots.

mod loader;
mod rows;

use std::path::Path;

use egui::{Ui, vec2};
use serde_json::Value;

use crate::profile::{MatchResult, StoredMatch, Tally};
use crate::solo::{self, KeptGame};
use crate::sound::Sound;
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::loaded_replay::LoadedReplay;
use crate::window::route::Route;
use crate::window::screen::{Screen, Transition};
use crate::window::ui::error_text::explain;
use crate::window::ui::{self, Page, Press, VirtualList};
use loader::MatchLoader;

const ROW: f32 = 52.0;

pub(crate) struct History {
    loader: MatchLoader,
    /// Read when their tab is first shown.
    solo_games: Option<Vec<KeptGame>>,
    tab: Tab,
    /// The friend or deck that the list is filtered by, and the indices of its matches.
    filter: Option<(String, Vec<usize>)>,
    list: VirtualList,
    /// Why the last record did not open.
    error: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Tab {
    Matches,
    Friends,
    Decks,
    Alone,
}

enum Row<'a> {
    Match(&'a StoredMatch),
    Tally(&'a Tally),
    Solo(&'a KeptGame),
}

impl Row<'_> {
    /// A match's result, or a tally's count of each result.
    fn for_tests(&self) -> Value {
        match self {
            Self::Match(stored) => stored.result().name().into(),
            Self::Solo(kept) => rows::solo_result(kept).name().into(),
            Self::Tally(tally) => {
                MatchResult::ALL.map(|it| (it.name(), tally.count(it))).into_iter().collect()
            }
        }
    }
}

impl History {
    pub(crate) fn new(app: &AppState) -> Self {
        let loader = MatchLoader::read(app);
        Self {
            loader,
            solo_games: None,
            tab: Tab::Matches,
            filter: None,
            list: VirtualList::focused_by_default(),
            error: None,
        }
    }

    fn solo_games(&self) -> &[KeptGame] {
        self.solo_games.as_deref().unwrap_or_default()
    }

    fn len(&self) -> usize {
        match (self.tab, &self.filter) {
            (_, Some((_, indices))) => indices.len(),
            (Tab::Matches, None) => self.loader.matches.len(),
            (Tab::Friends, None) => self.loader.friends.len(),
            (Tab::Decks, None) => self.loader.decks.len(),
            (Tab::Alone, None) => self.solo_games().len(),
        }
    }

    fn row(&self, index: usize) -> Row<'_> {
        match (self.tab, &self.filter) {
            (_, Some((_, indices))) => Row::Match(&self.loader.matches[indices[index]]),
            (Tab::Matches, None) => Row::Match(&self.loader.matches[index]),
            (Tab::Friends, None) => Row::Tally(&self.loader.friends[index]),
            (Tab::Decks, None) => Row::Tally(&self.loader.decks[index]),
            (Tab::Alone, None) => Row::Solo(&self.solo_games()[index]),
        }
    }

    fn tabs(&mut self, ui: &mut Ui, app: &AppState) {
        let locale = app.locale;
        let tabs = [
            (Tab::Matches, "matches"),
            (Tab::Friends, "friends"),
            (Tab::Decks, "decks"),
            (Tab::Alone, "alone"),
        ];
        let tabs = tabs.map(|(tab, name)| (tab, locale.text(&format!("past-{name}"))));
        let tabs = ui::segmented(ui, 560.0, &mut self.tab, &tabs);
        if ui::register_options(tabs, app, "past-tabs", 4).changed() {
            (self.filter, self.error) = (None, None);
            self.list.set_cursor(0);
        }
        if self.tab == Tab::Alone && self.solo_games.is_none() {
            let (games, errors) = solo::kept_games(&app.profile);
            self.error = errors.into_iter().next().map(|error| explain(&error.into(), locale));
            self.solo_games = Some(games);
        }
        match (&self.filter, self.tab) {
            (Some((name, _)), _) => ui::truncated_line(ui, name, 22.0),
            _ if self.len() == 0 => {}
            (None, Tab::Matches | Tab::Alone) => ui::hint(ui, locale.text("past-choose-match")),
            (None, _) => ui::hint(ui, locale.text("past-choose-group")),
        }
    }

    /// Returns the index of the row that was chosen.
    fn list(&mut self, ui: &mut Ui, app: &mut AppState) -> Option<usize> {
        let mut list = std::mem::take(&mut self.list);
        let pressed = list.show(ui, "past.list", (self.len(), 1, ROW), |ui, cell| {
            automation::expose_rect(format_args!("past.row.{}", cell.index), cell.rect);
            rows::background(ui, &cell);
            match self.row(cell.index) {
                Row::Match(stored) => rows::paint_match(ui, app, &cell, stored),
                Row::Tally(tally) => rows::paint_tally(ui, app, &cell, tally),
                Row::Solo(kept) => rows::paint_solo_game(ui, app, &cell, kept),
            }
        });
        self.list = list;
        pressed.and_then(|(index, press)| (press == Press::Primary).then_some(index))
    }

    fn choose(&mut self, index: usize, app: &AppState) -> Transition {
        app.audio.play(Sound::Click);
        self.error = None;
        match self.row(index) {
            Row::Match(stored) => {
                app.profile.write_missing_records();
                let path = app.profile.record_path(&stored.seat);
                if stored.is_resumable() && !path.exists() {
                    self.error = Some(app.locale.text("past-no-record"));
                    return Transition::Stay;
                }
                self.open_replay(&path, app)
            }
            Row::Solo(kept) => match solo::read_game(&kept.path) {
                Ok(game) => Transition::Push(Route::ReplayViewer(ui::solo_replay(&game, app))),
                Err(error) => {
                    self.error = Some(explain(&error.into(), app.locale));
                    Transition::Stay
                }
            },
            Row::Tally(tally) => {
                let belongs =
                    |stored: &StoredMatch| [stored.friend(), stored.deck()].contains(&tally.group);
                let all = 0..self.loader.matches.len();
                let indices = all.filter(|&index| belongs(&self.loader.matches[index])).collect();
                self.filter = Some((rows::name_of(tally, app), indices));
                self.list.set_cursor(0);
                Transition::Stay
            }
        }
    }

    fn open_replay(&mut self, path: &Path, app: &AppState) -> Transition {
        self.error = None;
        match LoadedReplay::open(path) {
            Ok(replay) => Transition::Push(Route::ReplayViewer(Box::new(replay))),
            Err(error) => {
                self.error = Some(error.explain(path, app.locale));
                Transition::Stay
            }
        }
    }
}

impl Screen for History {
    fn name(&self) -> &'static str {
        "history"
    }

    fn ui(&mut self, ui: &mut Ui, app: &mut AppState) -> Transition {
        self.loader.poll();
        let locale = app.locale;
        let mut page = Page::open(ui, app, &locale.text("menu-history"), vec2(1140.0, 660.0));
        page.body.horizontal(|ui| self.tabs(ui, app));
        let load_error = self.loader.error.clone().map(|error| explain(&error.into(), locale));
        load_error.iter().chain(&self.error).for_each(|text| ui::error_box(&mut page.body, text));
        automation::expose("rows", || self.len());
        automation::expose("first_row", || (self.len() > 0).then(|| self.row(0).for_tests()));
        let chosen = if self.len() > 0 { self.list(&mut page.body, app) } else { None };
        let (is_empty, note) = match self.tab {
            Tab::Alone => (self.len() == 0, "past-empty-alone"),
            _ => (self.loader.matches.is_empty() && load_error.is_none(), "past-empty"),
        };
        if is_empty {
            page.body.add_space(150.0);
            page.body.vertical_centered(|ui| ui.label(locale.text(note)));
        }
        if ui::button(&mut page.footer, app, "past-open").clicked() {
            return Transition::Push(Route::OpenRecord);
        }
        if page.back(app, "page-back") {
            self.list.set_cursor(0);
            return if self.filter.take().is_some() { Transition::Stay } else { Transition::Pop };
        }
        match (chosen, ui::dropped_file(ui)) {
            (Some(index), _) => self.choose(index, app),
            (None, Some(path)) => self.open_replay(&path, app),
            (None, None) => Transition::Stay,
        }
    }
}
