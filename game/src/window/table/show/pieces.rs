//! The cards and units as things that move. Each glides to wherever it was last placed.

use egui::{Pos2, Vec2, vec2};
use sealbound_rules::{CardId, Id, Unit};

use crate::window::table::pose::{Pose, phase, swell};

/// The seconds from the start of a lunge to its blow.
pub(super) const LUNGE: f32 = 0.28;
const JOLT: f32 = 0.35;

/// What a piece looks like. A card that this seat may not know is `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    Card {
        card: Option<CardId>,
        cost: Option<u8>,
    },
    Sealed(Option<CardId>),
    Unit(Unit),
    /// A minion that stands in its place while its target is chosen.
    Ghost(CardId),
}

/// What covers what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Layer {
    Board,
    Hand,
    Lunging,
    Stack,
    Lifted,
}

#[derive(Debug)]
pub(crate) struct Piece {
    pub(crate) id: Id,
    pub(crate) look: Look,
    pub(crate) layer: Layer,
    pose: Pose,
    goal: Pose,
    /// Its turn among the pieces placed in this frame; `None` once it has left the scene.
    rank: Option<usize>,
    /// Where it fades to when it leaves, and the seconds that it stays first.
    exit: (Option<Pose>, f32),
    /// Where it strikes, and how far it is: 1 at the blow, 2 when back.
    lunge: Option<(Pos2, f32)>,
    /// What is left of a shake, from 1 to 0.
    jolt: f32,
}

impl Piece {
    /// Where it is drawn.
    pub(crate) fn pose(&self) -> Pose {
        let shake = vec2((self.jolt * 22.0).sin() * 7.0 * self.jolt, 0.0);
        let Some((target, progress)) = self.lunge else { return self.pose.shifted(shake) };
        let way = target - self.pose.centre;
        let reach = if progress < 1.0 {
            phase(progress, 0.45, 1.0).powi(2) - 0.12 * swell(phase(progress, 0.0, 0.7))
        } else {
            (2.0 - progress).powi(3)
        };
        let stride: Vec2 = way - way.normalized() * 55.0;
        self.pose.shifted(stride * reach).zoomed(1.0 + 0.18 * swell(progress / 2.0))
    }

    pub(crate) fn is_present(&self) -> bool {
        self.rank.is_some()
    }

    fn is_still(&self) -> bool {
        self.is_present() && self.pose == self.goal && self.lunge.is_none() && self.jolt == 0.0
    }

    fn advance(&mut self, seconds: f32, calm: bool) {
        let mut pace = seconds;
        if !self.is_present() {
            self.exit.1 -= seconds;
            if self.exit.1 <= 0.0 {
                self.goal = Pose { opacity: 0.0, ..self.exit.0.unwrap_or(self.goal) };
                pace *= 0.6;
            }
        }
        self.pose = if calm { self.goal } else { self.pose.glide(self.goal, pace) };
        self.jolt = if calm { 0.0 } else { (self.jolt - seconds / JOLT).max(0.0) };
        self.lunge = (self.lunge.map(|(target, progress)| (target, progress + seconds / LUNGE)))
            .filter(|&(_, progress)| progress < 2.0 && !calm);
        if self.lunge.is_some() {
            self.layer = Layer::Lunging;
        }
    }
}

/// All pieces, from back to front.
#[derive(Default)]
pub(crate) struct Pieces {
    pieces: Vec<Piece>,
    /// Where the pieces that are about to be placed for the first time come from.
    entrances: Vec<(Id, Pose)>,
    placed: usize,
}

impl Pieces {
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.iter()
    }

    pub(crate) fn get(&self, id: Id) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.id == id)
    }

    /// Where a piece is, leaving aside its lunge.
    pub(crate) fn place_of(&self, id: Id) -> Option<Pose> {
        self.get(id).map(|piece| piece.pose)
    }

    pub(super) fn is_still(&self) -> bool {
        self.pieces.iter().all(Piece::is_still)
    }

    fn edit(&mut self, id: Id, change: impl FnOnce(&mut Piece)) {
        self.pieces.iter_mut().find(|piece| piece.id == id).map(change);
    }

    pub(super) fn enter_from(&mut self, id: Id, pose: Pose) {
        self.entrances.push((id, pose));
    }

    pub(super) fn leave_to(&mut self, id: Id, pose: Option<Pose>, after: f32) {
        self.edit(id, |piece| piece.exit = (pose, after));
    }

    pub(super) fn lunge(&mut self, id: Id, target: Pos2) {
        self.edit(id, |piece| piece.lunge = Some((target, 0.0)));
    }

    pub(crate) fn jolt(&mut self, id: Id) {
        self.edit(id, |piece| piece.jolt = 1.0);
    }

    /// Starts a frame. Whatever is not placed before [`advance`](Self::advance) fades away.
    pub(super) fn begin(&mut self) {
        self.placed = 0;
        self.pieces.iter_mut().for_each(|piece| piece.rank = None);
    }

    pub(super) fn place(&mut self, id: Id, look: Look, goal: Pose, layer: Layer) {
        self.placed += 1;
        let (rank, exit) = (Some(self.placed), (None, 0.0));
        if let Some(piece) = self.pieces.iter_mut().find(|piece| piece.id == id) {
            *piece = Piece { look, layer, goal, rank, exit, ..*piece };
        } else {
            let entrance = self.entrances.iter().find(|(entering, _)| *entering == id);
            let pose = entrance.map_or(goal.zoomed(1.5).faded(0.0), |&(_, pose)| pose);
            let (lunge, jolt) = (None, 0.0);
            self.pieces.push(Piece { id, look, layer, pose, goal, rank, exit, lunge, jolt });
        }
    }

    pub(super) fn advance(&mut self, seconds: f32, calm: bool) {
        self.entrances.clear();
        self.pieces.retain_mut(|piece| {
            piece.advance(seconds, calm);
            piece.is_present() || piece.pose.opacity > 0.02
        });
        self.pieces.sort_unstable_by_key(|piece| (piece.layer, piece.rank.unwrap_or(usize::MAX)));
    }
}
