//! Past matches, and the results per friend and per deck.

mod rows;
mod shelf;

use std::path::Path;

use egui::{Key, Rect, ScrollArea, Sense, Ui, vec2};

use super::picker::{Picker, dropped_file};
use super::viewer::watch_file;
use crate::profile::{StoredMatch, Tally};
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
    /// The row that the keyboard is on.
    cursor: usize,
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
        Self { shelf, tab: Tab::Matches, narrowed: None, cursor: 0, trouble: None }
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
            (self.narrowed, self.cursor, self.trouble) = (None, 0, None);
        }
        match (&self.narrowed, self.tab) {
            (Some((name, _)), _) => page::one_line(ui, name, 22.0),
            _ if self.len() == 0 => {}
            (None, Tab::Matches) => page::aside(ui, locale.text("past-choose-match")),
            (None, _) => page::aside(ui, locale.text("past-choose-group")),
        }
    }

    /// Lays out only the rows in sight, and gives the one that was chosen.
    fn list(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<usize> {
        let (count, place) = (self.len(), ui.available_rect_before_wrap());
        // The list is one stop for the keyboard, however many rows it has.
        let list = ui.interact(place, ui.id().with("list"), Sense::FOCUSABLE);
        page::keep_focus(&list);
        let has_focus = page::control(list.clone(), shared, "past-list").has_focus();
        let is_pressed = |key| ui.input(|input| input.key_pressed(key));
        let (all, page) = (count as isize, (place.height() / ROW) as isize);
        let jumps =
            [(Key::PageUp, -page), (Key::PageDown, page), (Key::Home, -all), (Key::End, all)];
        let jump = jumps.into_iter().find(|&(key, _)| is_pressed(key));
        let moved = jump.map_or(theme::arrow_step(ui, &list, theme::Axis::Vertical), |(_, by)| by);
        self.cursor = self.cursor.saturating_add_signed(moved).min(count - 1);
        let mut chosen = (has_focus && is_pressed(Key::Enter)).then_some(self.cursor);

        ui.spacing_mut().item_spacing.y = 0.0;
        let area =
            ScrollArea::vertical().id_salt((self.tab, self.narrowed.as_ref().map(|it| &it.0)));
        area.auto_shrink(false).animated(false).show_rows(ui, ROW, count, |ui, rows| {
            let size = vec2(ui.available_width(), ROW);
            if moved != 0 {
                let down = vec2(0.0, ROW * (self.cursor as f32 - rows.start as f32));
                ui.scroll_to_rect(Rect::from_min_size(ui.cursor().min + down, size), None);
            }
            for index in rows {
                let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
                rows::background(ui, &response, index, has_focus && index == self.cursor);
                match self.row(index) {
                    Row::Match(stored) => rows::of_match(ui, shared, rect, stored),
                    Row::Tally(tally) => rows::of_tally(ui, shared, rect, tally),
                }
                if page::control(response, shared, &format!("past-row.{index}")).clicked() {
                    chosen = Some(index);
                }
            }
        });
        chosen
    }

    fn choose(&mut self, index: usize, shared: &Shared) -> Transition {
        self.cursor = index;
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
                (self.narrowed, self.cursor) = (Some((rows::name_of(tally, shared), indices)), 0);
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
            self.cursor = 0;
            return if self.narrowed.take().is_some() { Transition::Stay } else { Transition::Pop };
        }
        match (chosen, dropped_file(ui)) {
            (Some(index), _) => self.choose(index, shared),
            (None, Some(path)) => self.watch(&path, shared),
            (None, None) => Transition::Stay,
        }
    }
}
