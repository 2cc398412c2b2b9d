//! Places close-ups and tooltips where they cover neither the log nor a face-down card.

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use sealbound_rules::Seat;

use super::animator::Animator;
use super::layout::{self, CLOSE_UP_HEIGHT};
use super::pose::Pose;
use crate::art::CARD;
use crate::window::display::STAGE;

/// The space that is left around whatever is placed.
const GAP: f32 = 8.0;

/// The log, and each player's face-down cards.
#[derive(Clone, Copy, Debug)]
pub(super) struct KeepClear([Rect; 3]);

impl KeepClear {
    /// For a dialog, behind which the face-down cards are out of use.
    pub(super) const LOG: Self = Self([layout::LOG, Rect::NOTHING, Rect::NOTHING]);

    pub(super) fn of(animator: &Animator) -> Self {
        let [host, guest] = Seat::BOTH.map(|seat| {
            animator.layout.face_down_area(seat, animator.shown.sides[seat].seals.len())
        });
        Self([layout::LOG, host, guest])
    }

    /// The enlarged card that is shown next to `source`.
    pub(super) fn close_up(self, source: Rect) -> Pose {
        let size = vec2(CLOSE_UP_HEIGHT * CARD.aspect, CLOSE_UP_HEIGHT);
        let side = if source.center().x > 700.0 { -1.0 } else { 1.0 };
        let wanted = source.center() + vec2(side * ((source.width() + size.x) / 2.0 + GAP), 0.0);
        let place = self.nearest_free(size, wanted, [source, Rect::NOTHING]);
        Pose::at(place.map_or(wanted, |rect| rect.center()), CLOSE_UP_HEIGHT)
    }

    /// A tooltip of this `size` about `source`. It goes beyond the `close_up`, if there is one.
    pub(super) fn tooltip(self, size: Vec2, source: Rect, close_up: Option<Rect>) -> Rect {
        let card = close_up.unwrap_or(source);
        let side = if card.center().x < source.center().x { -1.0 } else { 1.0 };
        let x = card.center().x + side * ((card.width() + size.x) / 2.0 + GAP);
        let wanted = pos2(x, card.top() + size.y / 2.0);
        // A long text may have to cover its source, which the close-up shows as well.
        (self.nearest_free(size, wanted, [source, card]))
            .or_else(|| self.nearest_free(size, wanted, [card, Rect::NOTHING]))
            .unwrap_or(Rect::from_center_size(wanted, size))
    }

    /// The rectangle of this `size` on the stage that is nearest to `wanted`, and covers neither
    /// these areas nor the `others`.
    fn nearest_free(self, size: Vec2, wanted: Pos2, others: [Rect; 2]) -> Option<Rect> {
        let taken = self.0.into_iter().chain(others).filter(Rect::is_positive);
        let reach = size / 2.0 + Vec2::splat(GAP);
        // On each axis, the nearest place is the wanted one or lies against an edge.
        let candidates = |axis: usize| {
            let edges = (taken.clone())
                .flat_map(move |it| [it.min[axis] - reach[axis], it.max[axis] + reach[axis]]);
            let on_stage = move |at: f32| at.min(STAGE[axis] - reach[axis]).max(reach[axis]);
            edges.chain([wanted[axis]]).map(on_stage)
        };
        let centres = candidates(0).flat_map(|x| candidates(1).map(move |y| pos2(x, y)));
        (centres.map(|centre| Rect::from_center_size(centre, size)))
            .filter(|rect| !taken.clone().any(|it| it.intersects(*rect)))
            .min_by(|a, b| a.center().distance(wanted).total_cmp(&b.center().distance(wanted)))
    }
}

#[cfg(test)]
mod tests {
    use sealbound_rules::limits;

    use super::*;
    use crate::art::Sprite;
    use crate::window::table::controls::Controls;
    use crate::window::table::inspected::Inspected;
    use crate::window::table::panels::{TOOLTIP_MAX_HEIGHT, TOOLTIP_WIDTH};
    use crate::window::table::test_support::{board, match_context};

    const FULLEST: &str = include_str!("fullest.scenario");

    #[track_caller]
    fn assert_clear(rect: Rect, animator: &Animator) {
        assert!(Rect::from_min_size(Pos2::ZERO, STAGE).contains_rect(rect), "{rect}");
        assert!(!rect.intersects(layout::LOG), "{rect} covers the log");
        for (seat, index) in Seat::BOTH.into_iter().flat_map(|it| [0, 1, 2].map(|i| (it, i))) {
            let card = animator.layout.seal(seat, index).rect(CARD.aspect);
            let tab = animator.layout.seal_tab(seat, index).rect(2.6);
            assert!(!rect.intersects(card.union(tab)), "{rect} covers a face-down card");
        }
    }

    #[test]
    fn no_fixed_overlay_covers_the_log_or_a_face_down_card() {
        let (_, animator) = board(FULLEST);
        let cards = (0..=2 * limits::SEALS).map(layout::stacked).chain([layout::CALLED_CARD]);
        let ribbons = [layout::BANNER, layout::CALL_RIBBON];
        let bands = [layout::STATUS_LINE.scaled(1.25), layout::CALL_VERDICT];
        let plates = [layout::STACK_CAPTION, layout::SERIES_SCORE, layout::CLOCK];
        (cards.map(|card| card.rect(CARD.aspect)))
            .chain(ribbons.map(|ribbon| ribbon.rect(Sprite::Banner.aspect())))
            .chain(bands.map(layout::text_band))
            .chain(plates.map(|plate| plate.rect(4.0)))
            .chain((0..2 * limits::BOARD).map(|it| layout::tempo(it, 2 * limits::BOARD).rect(1.0)))
            .chain([layout::CHAT_BUBBLES, layout::ABSENCE_PANEL])
            .for_each(|rect| assert_clear(rect, &animator));
    }

    #[test]
    fn no_close_up_or_tooltip_covers_the_log_or_a_face_down_card() {
        let (dealer, mut animator) = board(FULLEST);
        animator.advance(1.0, dealer.view(Seat::Host), Default::default(), true);
        let (mut controls, context) = (Controls::default(), match_context(&dealer, &animator));
        controls.update(context, 0.0);
        let points = Vec::from_iter(controls.hitboxes.iter().map(|hitbox| hitbox.pose.centre));
        let mut close_ups = 0;
        for point in points {
            controls.move_mouse(Some(point), context);
            (0..2).for_each(|_| controls.update(context, 1.0));
            let Some(inspected) = Inspected::hovered(&controls, context) else { continue };
            let card = inspected.close_up.map(|card| card.rect(CARD.aspect));
            if let Some(card) = card {
                assert_clear(card, &animator);
                assert!(!card.intersects(inspected.source), "{card} covers its source");
                close_ups += 1;
            }
            for height in [60.0, 250.0, 450.0, TOOLTIP_MAX_HEIGHT] {
                let tooltip = inspected.tooltip(vec2(TOOLTIP_WIDTH, height));
                assert_clear(tooltip, &animator);
                assert!(card.is_none_or(|card| !card.intersects(tooltip)), "{tooltip}");
            }
        }
        // Minions, weapons, powers and the player's own face-down cards.
        assert_eq!(close_ups, 14 + 2 + 2 + 3);
    }

    #[test]
    fn no_close_up_or_tooltip_in_a_dialog_covers_the_log() {
        for (index, count) in (1..40).flat_map(|count| (0..count).map(move |it| (it, count))) {
            let source = layout::dialog_card(index, count).rect(CARD.aspect);
            let card = KeepClear::LOG.close_up(source).rect(CARD.aspect);
            let size = vec2(TOOLTIP_WIDTH, TOOLTIP_MAX_HEIGHT);
            let tooltip = KeepClear::LOG.tooltip(size, source, Some(card));
            assert!(!card.intersects(layout::LOG) && !tooltip.intersects(layout::LOG), "{source}");
        }
    }

    #[test]
    fn no_card_that_is_lifted_from_the_hand_or_named_in_the_log_covers_them_either() {
        let (_, animator) = board(FULLEST);
        let layout = animator.layout;
        for count in 1..=limits::HAND {
            for resting in (0..count).map(|index| layout.hand_card(layout.me, index, count)) {
                assert_clear(layout.lifted(resting, limits::SEALS).rect(CARD.aspect), &animator);
            }
        }
        for y in (70..600).step_by(20) {
            let row = Rect::from_x_y_ranges(layout::LOG.x_range(), y as f32..=y as f32 + 20.0);
            assert_clear(KeepClear::of(&animator).close_up(row).rect(CARD.aspect), &animator);
        }
    }
}
