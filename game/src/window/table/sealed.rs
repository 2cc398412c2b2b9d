//! A sealed match against another person.

use egui::{Align2, Key, Rect, Ui, Vec2};
use sealbound_rules::{Command, OwnedView, PerSeat, View};

use super::duel::{self, Duel, Link, News};
use super::show::Show;
use super::{Table, panels};
use crate::art::Sprite;
use crate::session::{Ending, Failure, MatchStart, Notice, Remark, Request, Session};
use crate::window::{Screen, Shared, Transition, screens, theme};

/// The session, up to the notice that ends the match.
struct Line {
    session: Session,
    start: MatchStart,
    link: Link,
    steps_heard: u32,
    end: Option<Result<Box<Ending>, Failure>>,
}

impl Line {
    /// The next news, with the view after it if that has changed.
    fn poll(&mut self) -> Option<(News, Option<OwnedView>)> {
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
                Notice::LinkLost(cause) => self.link.lost = Some(cause),
                Notice::LinkRestored => self.link.lost = None,
                Notice::Ended(ending) => self.end = Some(Ok(ending)),
                Notice::Failed(failure) => self.end = Some(Err(failure)),
                _ => {}
            }
        }
        None
    }
}

/// The moment between a match's start and its first step, before which there is no view.
pub(in crate::window) struct Seating(Option<Line>);

impl Seating {
    pub(in crate::window) fn new(session: Session, start: MatchStart) -> Self {
        Self(Some(Line { session, start, link: Link::default(), steps_heard: 0, end: None }))
    }
}

impl Screen for Seating {
    fn name(&self) -> &'static str {
        "seating"
    }

    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Transition {
        screens::page::backdrop(ui, shared);
        let Some(mut line) = self.0.take() else { return Transition::Stay };
        while let Some((_, view)) = line.poll() {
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
                panels::show_lost_link(ui, &line.link, shared.locale);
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

    fn poll(&mut self, _: bool, _: &Shared) -> Option<News> {
        let (news, view) = self.line.as_mut()?.poll()?;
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
