//! The table, on which a match is played.
//!
//! A [`Duel`] runs the match and reports its events. The [`Show`] plays them one after another,
//! the [`Controls`] turn input into commands, and the [`Painter`] makes a frame of sprites from
//! both. Only [`sprites`] and [`panels`] need a window.

mod controls;
mod dealt;
mod duel;
mod layout;
pub(super) mod overlay;
mod paint;
mod panels;
mod pose;
mod practice;
mod report;
mod sealed;
mod show;
mod sprites;
mod subject;
#[cfg(test)]
mod testing;
mod words;

use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::{CursorIcon, Event, Order, Pos2, Ui};
use ggez::graphics::{Canvas, GraphicsContext};
use sealbound_rules::{PerSeat, Prompt};

use super::{Screen, Shared, Transition, screens, stage};
use crate::sound::Sound;
use controls::{Controls, Situation, Spot, Wish};
pub(super) use dealt::Dealt;
use duel::Link;
pub(super) use duel::{Duel, News, Role};
use overlay::Glance;
use paint::Painter;
use panels::{Chat, Menu, Notes, Wanted};
pub(super) use sealed::Seating;
use show::{Show, Timed};
use sprites::{Artist, Brush, Sprites};
use subject::Subject;
use words::Words;
pub(super) use words::{KEYWORDS, keyword_id, keywords_of};

/// A slow frame slows the animation rather than skipping part of it.
const LONGEST_STEP: f32 = 0.25;
const COMPLAINT_SECONDS: f32 = 2.4;

pub(super) struct Table {
    duel: Box<dyn Duel>,
    show: Show,
    controls: Controls,
    menu: Menu,
    chat: Chat,
    notes: Notes,
    names: PerSeat<Arc<str>>,
    words: Words,
    complaint: Option<Timed<Arc<str>>>,
    brush: Brush,
    sprites: Sprites,
    last_frame: Instant,
    /// Nothing moved in the last frame, so the time since then was spent asleep.
    was_still: bool,
    /// The turn timer's last reading.
    seconds_left: Option<u64>,
}

/// A macro, as a method would borrow the whole table.
macro_rules! situation {
    ($table:ident, $shared:ident) => {
        Situation {
            view: $table.duel.view(),
            show: &$table.show,
            confirm_end_turn: $shared.settings.confirm_end_turn,
            is_online: $table.duel.link().is_some(),
        }
    };
}

impl Table {
    /// The table for any `duel`, as that stands now.
    pub(super) fn of(duel: impl Duel + 'static, shared: &Shared) -> Self {
        let mut show = Show::new(duel.view());
        show.layout.is_watched = duel.role() == Role::Watcher;
        Self::new(Box::new(duel), show, shared)
    }

    /// `show` holds the scene from which the duel's next events go on.
    fn new(duel: Box<dyn Duel>, show: Show, shared: &Shared) -> Self {
        Self {
            names: PerSeat(duel.names(shared).0.map(Arc::from)),
            words: Words::new(shared.locale),
            sprites: Sprites::new(Artist::new(duel.view(), shared), shared.egui.clone()),
            duel,
            show,
            controls: Controls::default(),
            menu: Menu::default(),
            chat: Chat::default(),
            notes: Notes::default(),
            complaint: None,
            brush: Brush::default(),
            last_frame: Instant::now(),
            was_still: true,
            seconds_left: None,
        }
    }

    fn follow_language(&mut self, shared: &Shared) {
        if self.words.locale != shared.locale {
            self.words = Words::new(shared.locale);
            self.names = PerSeat(self.duel.names(shared).0.map(Arc::from));
            self.sprites.set_artist(Artist::new(self.duel.view(), shared));
        }
    }

    /// Takes in the duel's news, and lets the time since the last frame pass.
    fn advance(&mut self, shared: &Shared) {
        let elapsed = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed();
        let seconds = if self.was_still { 0.0 } else { elapsed.as_secs_f32().min(LONGEST_STEP) };
        while let Some(news) = self.duel.poll(self.show.has_caught_up(), shared) {
            self.hear(news, shared);
        }
        if !self.show.has_caught_up() {
            self.notes.outdate();
        }
        let handling = self.controls.handling(situation!(self, shared));
        let (speed, calm) = (shared.settings.animation_speed, shared.settings.reduced_motion);
        self.show.advance(seconds * speed * self.duel.speed(), self.duel.view(), handling, calm);
        Timed::age(&mut self.complaint, seconds);

        let asked_before = self.controls.prompt;
        self.controls.follow(situation!(self, shared), elapsed.as_secs_f32());
        self.controls.restrict(|command| self.duel.allows(command));
        let is_asked = self.controls.prompt != asked_before
            && self.controls.prompt.is_some_and(|prompt| prompt != Prompt::Main)
            && self.controls.pause.is_none();
        if is_asked || self.show.sounds.contains(&Sound::TurnStart) {
            shared.call_player();
        }
        self.show.sounds.dedup();
        self.show.sounds.drain(..).for_each(|sound| shared.audio.play(sound));
        self.follow_clock(shared);
    }

    fn hear(&mut self, news: News, shared: &Shared) {
        match news {
            News::Happened(events) => self.show.queue(events),
            News::Recalled(events) => self.show.skip(events),
            News::Jumped(start, events) => {
                self.show.jump(start.view(), events);
                self.controls.start_over();
            }
            News::Refused(refusal) => self.complain(words::explain(refusal, shared.locale), shared),
            News::ChatTooFast => {
                return self.complain(shared.locale.text("table-chat-too-fast"), shared);
            }
            News::Said(seat, remark) => {
                shared.audio.play(Sound::Chat);
                return self.chat.hear(seat, remark);
            }
        }
        self.controls.renew();
        self.notes.outdate();
        shared.egui.request_repaint();
    }

    fn follow_clock(&mut self, shared: &Shared) {
        let seconds = self.duel.link().and_then(Link::seconds_left);
        if std::mem::replace(&mut self.seconds_left, seconds) != seconds
            && seconds.is_some_and(|seconds| seconds <= Link::LAST_SECONDS)
        {
            shared.audio.play(Sound::Tick);
        }
    }

    fn complain(&mut self, text: String, shared: &Shared) {
        shared.audio.play(Sound::Refuse);
        self.complaint = Timed::new(text.into(), COMPLAINT_SECONDS);
    }

    /// Gives the controls the input that no panel takes.
    fn take_input(&mut self, ui: &Ui, shared: &Shared) {
        let (at, context) = (situation!(self, shared), ui.ctx());
        if self.menu != Menu::Closed {
            return self.controls.point(None, at);
        }
        let origin = stage(ui.max_rect()).min.to_vec2();
        let on_table = |point: Pos2| {
            let layer = context.layer_id_at(point);
            layer.is_none_or(|layer| layer.order == Order::Background).then_some(point - origin)
        };
        let (events, now) = ui.input(|input| (input.events.clone(), input.time));
        for event in &events {
            match *event {
                Event::PointerMoved(pos) | Event::PointerButton { pos, .. } => {
                    self.controls.point(on_table(pos), at);
                }
                Event::PointerGone => self.controls.point(None, at),
                Event::Key { .. } if self.chat.is_open() => continue,
                _ => {}
            }
            self.controls.handle(event, now, at);
        }
    }

    fn grant_wishes(&mut self, shared: &Shared) {
        while !self.controls.wishes.is_empty() {
            match self.controls.wishes.remove(0) {
                Wish::Command(command) => {
                    self.complaint = None;
                    self.duel.play(command);
                }
                Wish::Refuse(refusal, culprit) => {
                    culprit.into_iter().for_each(|id| self.show.pieces.jolt(id));
                    self.complain(words::explain(refusal, shared.locale), shared);
                }
                Wish::Remind(phrase) => self.complain(shared.locale.text(phrase), shared),
                Wish::Click => shared.audio.play(Sound::Click),
                Wish::OpenMenu => self.menu = Menu::Open,
                Wish::OpenChat => self.chat.toggle(),
            }
            shared.egui.request_repaint();
        }
    }

    fn show_overlay(&mut self, ui: &Ui, shared: &mut Shared) -> Transition {
        let reading = overlay::reading(&self.controls, situation!(self, shared));
        let glance = Glance::new(&self.controls, &self.show, stage(ui.max_rect()), reading);
        self.duel.overlay(ui, shared, glance)
    }

    fn show_panels(&mut self, ui: &Ui, shared: &Shared) -> Transition {
        let (at, link) = (situation!(self, shared), self.duel.link());
        if let Some(subject) = Subject::pointed(&self.controls, at) {
            self.notes.show(ui, &subject, at, link, shared.locale);
        }
        let is_online = link.is_some();
        if is_online {
            self.chat.show(ui, &mut *self.duel, &self.names, shared.locale);
        }
        match self.menu.show(ui, shared.locale, self.duel.role(), is_online) {
            Some(Wanted::Settings) => return Transition::Push(Box::<screens::Settings>::default()),
            Some(Wanted::Leave) => return Transition::Home,
            Some(Wanted::Quit) => return Transition::Pop,
            Some(Wanted::Concede) => {
                self.duel.concede();
                shared.egui.request_repaint();
            }
            None => {}
        }
        Transition::Stay
    }

    /// Asks for the next frame that the table will need, if it needs one.
    fn plan_next_frame(&mut self, shared: &Shared) {
        // The duel and its overlay learn in one more frame that all has been shown.
        let has_moved = !self.was_still;
        self.was_still = self.show.is_still() && self.complaint.is_none();
        let pause = self.controls.pause.filter(|pause| !pause.is_held);
        let clock = self.duel.link().and_then(Link::time_left).filter(|left| !left.is_zero());
        let delays = [
            (has_moved || !self.was_still).then_some(Duration::ZERO),
            pause.map(|pause| Duration::from_secs_f32(pause.seconds_left.max(0.0))),
            self.controls.pointer.patience().map(Duration::from_secs_f32),
            clock.map(|left| Duration::new(0, left.subsec_nanos())),
        ];
        if let Some(delay) = delays.into_iter().flatten().min() {
            shared.egui.request_repaint_after(delay);
        }
    }
}

impl Screen for Table {
    fn name(&self) -> &'static str {
        "table"
    }

    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Transition {
        self.follow_language(shared);
        let overlaid = self.show_overlay(ui, shared);
        self.take_input(ui, shared);
        self.advance(shared);
        // Panels come before wishes, so that the key that opens one does not also act in it.
        let transition = self.show_panels(ui, shared);
        self.grant_wishes(shared);
        self.plan_next_frame(shared);

        let (at, controls) = (situation!(self, shared), &self.controls);
        let is_usable = |spot| match spot {
            Spot::Piece(id) => controls.is_ready(id, at.view),
            spot => matches!(spot, Spot::Button(_) | Spot::Tray(_)),
        };
        if controls.pointed.is_some_and(is_usable) && !controls.pointer.is_keyboard() {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        let (brush, words, names) = (&mut self.brush, &mut self.words, &self.names);
        let (link, complaint) = (self.duel.link(), self.complaint.as_ref());
        let calm = shared.settings.reduced_motion;
        Painter { brush, words, at, controls, names, link, complaint, calm }.paint();
        report::publish(self, at, stage(ui.max_rect()));

        match self.show.has_caught_up().then(|| self.duel.finish()).flatten() {
            Some(result) => Transition::Replace(result),
            None if matches!(overlaid, Transition::Stay) => transition,
            None => overlaid,
        }
    }

    fn draw(&mut self, gfx: &GraphicsContext, canvas: &mut Canvas) {
        self.sprites.draw(gfx, canvas, &self.brush);
        report::publish_drawn(self);
    }

    fn covered(&mut self, shared: &mut Shared) {
        self.advance(shared);
        self.grant_wishes(shared);
        self.plan_next_frame(shared);
    }
}
