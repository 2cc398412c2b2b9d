//! The ending of a game: a title, the face-down cards turning over, the last board and statistics.
//!
//! It fills the window, and leaves a column and a footer to the screen that shows it.

mod card_cursor;
mod face_down_card;
mod face_down_rows;
mod final_board;
mod heading;
mod mood;
mod opponent_deck;
mod statistics;
mod timeline;

use egui::{Align, Layout, Rect, Ui, UiBuilder, pos2, vec2};
use sealbound_rules::Seat;

use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::display::stage;
use crate::window::game_summary::GameSummary;
use card_cursor::CardCursor;
pub(crate) use heading::EndingHeading;
pub(crate) use mood::Mood;
pub(crate) use opponent_deck::OpponentDeck;
use timeline::Timeline;

const GAP: f32 = 10.0;
const MAIN: Rect = Rect::from_min_max(pos2(20.0, 104.0), pos2(920.0, 652.0));
const SIDE: Rect = Rect::from_min_max(pos2(930.0, 14.0), pos2(1260.0, 652.0));
const FOOTER: Rect = Rect::from_min_max(pos2(20.0, 658.0), pos2(1260.0, 714.0));
const STATISTICS_WIDTH: f32 = 290.0;

#[derive(Default)]
pub(crate) struct EndingPanel {
    timeline: Timeline,
    face_down_cursor: CardCursor,
    board_cursor: CardCursor,
}

/// The places that an [`EndingPanel`] leaves free. Both are for light text.
pub(crate) struct EndingAreas {
    /// A column at the right, filled from the top.
    pub(crate) side: Ui,
    /// The row of buttons at the bottom, filled from the right.
    pub(crate) footer: Ui,
}

impl EndingAreas {
    fn new(ui: &mut Ui) -> Self {
        let origin = stage(ui.max_rect()).min.to_vec2();
        let mut area = |name, rect: Rect, layout| {
            let rect = rect.translate(origin);
            ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(layout))
        };
        Self {
            side: area("side", SIDE, Layout::top_down(Align::Min)),
            footer: area("footer", FOOTER, Layout::right_to_left(Align::Center)),
        }
    }
}

/// What the parts of the panel draw from.
#[derive(Clone, Copy)]
struct Scene<'a> {
    summary: &'a GameSummary,
    heading: &'a EndingHeading,
}

impl Scene<'_> {
    /// The opponent first, as at the table.
    fn seats(self) -> [Seat; 2] {
        [self.summary.seat.other(), self.summary.seat]
    }

    fn name(self, seat: Seat, app: &AppState) -> String {
        match seat == self.summary.seat {
            true => app.locale.text("ending-you"),
            false => self.heading.opponent.clone(),
        }
    }
}

impl EndingPanel {
    /// A panel that shows everything at once, without sound.
    pub(crate) fn at_rest() -> Self {
        let mut panel = Self::default();
        panel.timeline.skip();
        panel
    }

    /// Returns `None` for the first moments, in which the title has the window to itself.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        app: &mut AppState,
        summary: &GameSummary,
        heading: &EndingHeading,
    ) -> Option<EndingAreas> {
        let (scene, origin) = (Scene { summary, heading }, stage(ui.max_rect()).min.to_vec2());
        self.timeline.advance(ui, app, scene);
        heading.expose();
        automation::expose("ending_at_rest", || self.timeline.is_over());

        let arrival = self.timeline.arrival();
        heading.mood.paint_backdrop(ui, app, &self.timeline);
        if arrival < 1.0 {
            let mut opening = ui.new_child(UiBuilder::new().id_salt("opening"));
            opening.set_opacity(1.0 - arrival);
            heading::paint_opening(&opening, app, scene, self.timeline.seconds());
        }
        // Shown unseen during the opening too, so that its pictures are ready.
        let mut main = ui.new_child(UiBuilder::new().id_salt("ending"));
        main.set_opacity(arrival);
        self.show_main(&main, app, scene, MAIN.translate(origin));

        (arrival == 1.0).then(|| EndingAreas::new(ui))
    }

    /// The title alone, for a match that ended before its first game.
    pub(crate) fn show_without_game(
        &mut self,
        ui: &mut Ui,
        app: &mut AppState,
        heading: &EndingHeading,
    ) -> EndingAreas {
        self.timeline.skip();
        heading.expose();
        heading.mood.paint_backdrop(ui, app, &self.timeline);
        let main = MAIN.translate(stage(ui.max_rect()).min.to_vec2());
        heading.paint_large(ui, main.center() - vec2(0.0, 80.0));
        EndingAreas::new(ui)
    }

    /// Turns the face-down cards over anew, as for another game of a series.
    pub(crate) fn turn_cards_again(&mut self) {
        self.timeline.rewind_to_cards();
    }

    fn show_main(&mut self, ui: &Ui, app: &mut AppState, scene: Scene<'_>, main: Rect) {
        heading::paint(ui, app, scene, main.left_top() - vec2(0.0, 52.0), main.width());
        let (cards, lower) = main.split_top_bottom_at_y(main.top() + face_down_rows::height(scene));
        let lower = lower.with_min_y(lower.top() + GAP);
        let (board, numbers) = lower.split_left_right_at_x(lower.right() - STATISTICS_WIDTH);
        let board = board.with_max_x(board.right() - GAP);

        let minions = final_board::paint(ui, app, scene, board);
        statistics::paint(ui, app, scene, numbers);
        let face_down = face_down_rows::paint(ui, app, scene, cards, &self.timeline);
        if self.timeline.arrival() == 1.0 {
            let cards = &scene.summary.cards;
            self.face_down_cursor.show(ui, app, "ending-face-down", cards, &face_down);
            self.board_cursor.show(ui, app, "ending-board", cards, &minions);
        }
    }
}
