//! Past matches, and the results per friend and per deck.

mod rows;
mod shelf;

use std::path::Path;

use egui::{Ui, vec2};

use super::picker::{Picker, dropped_file};
use super::viewer::watch_file;
use crate::profile::{StoredMatch, Tally};
use crate::sound::Sound;
use crate::window::roster::{Press, Roster};
use crate::window::screens::explain;
use crate::window::screens::page::{self, Page};
use crate::window::{Screen, Shared, Transition, probe, theme};
use shelf::Shelf;

const ROW: f32 = 52.0;

pub(in crate::window) struct History {
    shelf: Shelf,
    tab: Tab,
    /// The friend or deck that the list is narrowed to, and the indices of its matches.
    narrowed: Option<(String, Vec<usize>)>,
    roster: Roster,
    /// Why the last record did not open.
    trouble: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Tab {
    Matches,
    Friends,
    Decks,
}

enum Row<'a> {
    Match(&'a StoredMatch),
    Tally(&'a Tally),
}

impl History {
    pub(in crate::window) fn new(shared: &Shared) -> Self {
        let shelf = Shelf::read(shared);
        Self { shelf, tab: Tab::Matches, narrowed: None, roster: Roster::leading(), trouble: None }
    }

    fn len(&self) -> usize {
        match (self.tab, &self.narrowed) {
            (_, Some((_, indices))) => indices.len(),
            (Tab::Matches, None) => self.shelf.matches.len(),
            (Tab::Friends, None) => self.shelf.friends.len(),
            (Tab::Decks, None) => self.shelf.decks.len(),
        }
    }

    fn row(&self, index: usize) -> Row<'_> {
        match (self.tab, &self.narrowed) {
            (_, Some((_, indices))) => Row::Match(&self.shelf.matches[indices[index]]),
            (Tab::Matches, None) => Row::Match(&self.shelf.matches[index]),
            (Tab::Friends, None) => Row::Tally(&self.shelf.friends[index]),
            (Tab::Decks, None) => Row::Tally(&self.shelf.decks[index]),
        }
    }

    fn tabs(&mut self, ui: &mut Ui, shared: &Shared) {
        let locale = shared.locale;
        let tabs = [(Tab::Matches, "matches"), (Tab::Friends, "friends"), (Tab::Decks, "decks")];
        let tabs = tabs.map(|(tab, name)| (tab, locale.text(&format!("past-{name}"))));
        let tabs = theme::choice(ui, 420.0, &mut self.tab, &tabs);
        if page::control(tabs, shared, "past-tabs").changed() {
            (self.narrowed, self.trouble) = (None, None);
            self.roster.go_to(0);
        }
        match (&self.narrowed, self.tab) {
            (Some((name, _)), _) => page::one_line(ui, name, 22.0),
            _ if self.len() == 0 => {}
            (None, Tab::Matches) => page::aside(ui, locale.text("past-choose-match")),
            (None, _) => page::aside(ui, locale.text("past-choose-group")),
        }
    }

    /// Gives the row that was chosen.
    fn list(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<usize> {
        let mut roster = std::mem::take(&mut self.roster);
        let pressed = roster.show(ui, "past.list", (self.len(), 1, ROW), |ui, cell| {
            probe::mark(format_args!("past.row.{}", cell.index), cell.rect);
            rows::background(ui, &cell);
            match self.row(cell.index) {
                Row::Match(stored) => rows::of_match(ui, shared, cell.rect, stored),
                Row::Tally(tally) => rows::of_tally(ui, shared, cell.rect, tally),
            }
        });
        self.roster = roster;
        pressed.and_then(|(index, press)| (press == Press::Main).then_some(index))
    }

    fn choose(&mut self, index: usize, shared: &Shared) -> Transition {
        shared.audio.play(Sound::Click);
        match self.row(index) {
            Row::Match(stored) => {
                let path = shared.profile.record_path(&stored.seat);
                if stored.is_resumable() && !path.exists() {
                    self.trouble = Some(shared.locale.text("past-no-record"));
                    return Transition::Stay;
                }
                self.watch(&path, shared)
            }
            Row::Tally(tally) => {
                let belongs =
                    |stored: &StoredMatch| [stored.friend(), stored.deck()].contains(&tally.group);
                let all = 0..self.shelf.matches.len();
                let indices = all.filter(|&index| belongs(&self.shelf.matches[index])).collect();
                self.narrowed = Some((rows::name_of(tally, shared), indices));
                self.roster.go_to(0);
                Transition::Stay
            }
        }
    }

    fn watch(&mut self, path: &Path, shared: &Shared) -> Transition {
        self.trouble = None;
        watch_file(path, shared).map(Transition::Push).unwrap_or_else(|trouble| {
            self.trouble = Some(trouble);
            Transition::Stay
        })
    }
}

impl Screen for History {
    fn name(&self) -> &'static str {
        "history"
    }

    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Transition {
        self.shelf.complete();
        let locale = shared.locale;
        let mut page = Page::open(ui, shared, &locale.text("menu-history"), vec2(1140.0, 660.0));
        page.body.horizontal(|ui| self.tabs(ui, shared));
        let unread = self.shelf.error.clone().map(|error| explain(&error.into(), locale));
        unread.iter().chain(&self.trouble).for_each(|text| page::trouble(&mut page.body, text));
        probe::fact("rows", || self.len());
        let chosen = if self.len() > 0 { self.list(&mut page.body, shared) } else { None };
        if self.shelf.matches.is_empty() && unread.is_none() {
            page.body.add_space(150.0);
            page.body.vertical_centered(|ui| ui.label(locale.text("past-empty")));
        }
        if page::action(&mut page.footer, shared, "past-open").clicked() {
            return Transition::Push(Box::new(Picker::open()));
        }
        if page.back(shared, "page-back") {
            self.roster.go_to(0);
            return if self.narrowed.take().is_some() { Transition::Stay } else { Transition::Pop };
        }
        match (chosen, dropped_file(ui)) {
            (Some(index), _) => self.choose(index, shared),
            (None, Some(path)) => self.watch(&path, shared),
            (None, None) => Transition::Stay,
        }
    }
}
