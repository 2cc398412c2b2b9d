//! A sealed match against another person.

use egui::{Align2, Key, Rect, Ui, Vec2};
use sealbound_rules::{Command, OwnedView, PerSeat, View};

use super::Table;
use super::duel::{self, Duel, Link, News};
use super::overlay::Glance;
use super::panels::Paused;
use super::show::Show;
use crate::art::Sprite;
use crate::session::{Ending, Failure, MatchStart, Notice, Remark, Request, Session};
use crate::sound::Sound;
use crate::window::{Screen, Shared, Transition, screens, theme};

/// The session, up to the notice that ends the match.
struct Line {
    session: Session,
    start: MatchStart,
    link: Link,
    paused: Option<Paused>,
    /// Whether the link has been up since the match was started or resumed.
    has_met: bool,
    steps_heard: u32,
    end: Option<Result<Box<Ending>, Failure>>,
}

impl Line {
    /// The next news, with the view after it if that has changed.
    fn poll(&mut self, shared: &Shared) -> Option<(News, Option<OwnedView>)> {
        while self.end.is_none() {
            match self.session.poll()? {
                Notice::Step(step) => {
                    (self.link.step, self.link.hash) = (step.line.step, step.line.hash);
                    self.steps_heard += 1;
                    let is_past = self.steps_heard <= self.start.past_steps;
                    let news = if is_past { News::Recalled } else { News::Happened };
                    return Some((news(step.events), Some(step.view)));
                }
                Notice::Illegal(refusal) => return Some((News::Refused(refusal), None)),
                Notice::Said(seat, remark) => return Some((News::Said(seat, remark), None)),
                Notice::ChatTooFast => return Some((News::ChatTooFast, None)),
                Notice::Clock(deadline) => self.link.deadline = deadline,
                Notice::RoundTrip(time) => self.link.round_trip = Some(time),
                Notice::LinkLost(cause) => {
                    self.paused = Some(Paused::new(self.has_met.then_some(cause)));
                    self.link.is_lost = true;
                    shared.egui.request_repaint();
                }
                Notice::LinkRestored => {
                    (self.paused, self.has_met, self.link.is_lost) = (None, true, false);
                    shared.audio.play(Sound::OpponentJoined);
                    shared.call_player();
                    shared.egui.request_repaint();
                }
                Notice::Ended(ending) => self.end = Some(Ok(ending)),
                Notice::Failed(failure) => self.end = Some(Err(failure)),
                other => {
                    if let Some(paused) = &mut self.paused {
                        paused.hear(other);
                        shared.egui.request_repaint();
                    }
                }
            }
        }
        None
    }

    fn show_pause(&mut self, ui: &Ui, shared: &Shared) {
        let paused = self.paused.as_mut();
        if let Some(request) = paused.and_then(|paused| paused.show(ui, shared, &self.start)) {
            self.session.send(request);
        }
    }
}

/// The moment between a match's start and its first step, before which there is no view.
pub(in crate::window) struct Seating(Option<Line>);

impl Seating {
    pub(in crate::window) fn new(session: Session, start: MatchStart) -> Self {
        let (link, has_met) = (Link::default(), start.past_steps == 0);
        Self(Some(Line { session, start, link, paused: None, has_met, steps_heard: 0, end: None }))
    }
}

impl Screen for Seating {
    fn name(&self) -> &'static str {
        "seating"
    }

    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Transition {
        screens::page::backdrop(ui, shared);
        let Some(mut line) = self.0.take() else { return Transition::Stay };
        while let Some((_, view)) = line.poll(shared) {
            // The first step is a commitment, in which nothing happens that could be shown.
            if let Some(view) = view {
                let show = Show::new(view.view());
                let duel = Box::new(Sealed { line: Some(line), view });
                return Transition::Replace(Box::new(Table::new(duel, show, shared)));
            }
        }
        match line.end {
            Some(Err(failure)) => Transition::Replace(Box::new(screens::Lobby::failed(failure))),
            Some(Ok(_)) => Transition::Home,
            None if ui.input(|input| input.key_pressed(Key::Escape)) => Transition::Home,
            None => {
                let seal = Rect::from_center_size(ui.max_rect().center(), Vec2::splat(140.0));
                screens::page::sprite(ui, shared, Sprite::WaxSeal, seal);
                let (place, words) = (seal.center_bottom(), shared.locale.text("table-dealing"));
                ui.painter().text(
                    place,
                    Align2::CENTER_TOP,
                    words,
                    theme::bold(28.0),
                    theme::CREAM,
                );
                line.show_pause(ui, shared);
                self.0 = Some(line);
                Transition::Stay
            }
        }
    }
}

struct Sealed {
    /// `None` once the result screen has taken it over.
    line: Option<Line>,
    view: OwnedView,
}

impl Sealed {
    fn send(&self, request: Request) {
        if let Some(line) = &self.line {
            line.session.send(request);
        }
    }
}

impl Duel for Sealed {
    fn view(&self) -> View<'_> {
        self.view.view()
    }

    fn poll(&mut self, _: bool, shared: &Shared) -> Option<News> {
        let (news, view) = self.line.as_mut()?.poll(shared)?;
        if let Some(view) = view {
            self.view = view;
        }
        Some(news)
    }

    fn play(&mut self, command: Command) {
        self.send(Request::Command(command));
    }

    fn concede(&mut self) {
        self.send(Request::Concede);
    }

    fn names(&self, _: &Shared) -> PerSeat<String> {
        let mut names = PerSeat::<String>::default();
        if let Some(Line { start, .. }) = &self.line {
            names[self.view().seat()].clone_from(&start.own_name);
            names[self.view().seat().other()].clone_from(&start.opponent.name);
        }
        names
    }

    fn finish(&mut self) -> Option<Box<dyn Screen>> {
        let Line { session, start, end, .. } = self.line.take_if(|line| line.end.is_some())?;
        let classes = duel::classes(self.view());
        Some(match end? {
            Ok(ending) => Box::new(screens::Summary::new(session, start, *ending, classes)),
            Err(failure) => Box::new(screens::Lobby::failed(failure)),
        })
    }

    fn overlay(&mut self, ui: &Ui, shared: &mut Shared, _: Glance<'_>) -> Transition {
        if let Some(line) = &mut self.line {
            line.show_pause(ui, shared);
        }
        Transition::Stay
    }

    fn link(&self) -> Option<&Link> {
        self.line.as_ref().map(|line| &line.link)
    }

    fn say(&mut self, remark: Remark) {
        self.send(Request::Say(remark));
    }

    fn mute(&mut self, is_muted: bool) {
        self.send(Request::Mute(is_muted));
    }
}
