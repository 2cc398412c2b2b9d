//! The stack of screens.

use ggez::graphics::{Canvas, GraphicsContext};

use super::{Shared, probe};

/// One page of the window. Only the top of the stack is shown and gets input.
pub(super) trait Screen {
    /// What tests call this screen.
    fn name(&self) -> &'static str;

    /// Handles a frame's input and lays out the widgets. `ui` covers the whole window.
    fn ui(&mut self, ui: &mut egui::Ui, shared: &mut Shared) -> Transition;

    /// Draws under the widgets, in physical pixels.
    fn draw(&mut self, _gfx: &GraphicsContext, _canvas: &mut Canvas) {}

    /// Keeps up, once a frame, while another screen lies on top.
    fn covered(&mut self, _shared: &mut Shared) {}
}

/// Where a screen wants to go next.
#[must_use]
pub(super) enum Transition {
    Stay,
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Pop,
    /// Back to the screen at the bottom of the stack.
    Home,
    Quit,
}

/// The open screens, the visible one last. The window closes when none is left.
pub(super) struct Stack {
    screens: Vec<Box<dyn Screen>>,
    next: Transition,
}

impl Stack {
    pub(super) fn new(screens: Vec<Box<dyn Screen>>) -> Self {
        Self { screens, next: Transition::Stay }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.screens.is_empty()
    }

    pub(super) fn ui(&mut self, ui: &mut egui::Ui, shared: &mut Shared) {
        let Some((top, below)) = self.screens.split_last_mut() else { return };
        for screen in below {
            screen.covered(shared);
        }
        probe::begin(top.name());
        // egui may lay a frame out twice, and the second pass must not undo the first one's click.
        match top.ui(ui, shared) {
            Transition::Stay => {}
            next => {
                self.next = next;
                ui.ctx().request_repaint();
            }
        }
    }

    pub(super) fn draw(&mut self, gfx: &GraphicsContext, canvas: &mut Canvas) {
        if let Some(top) = self.screens.last_mut() {
            top.draw(gfx, canvas);
        }
    }

    /// Changes screens after a frame is drawn, so that no frame mixes two of them.
    pub(super) fn advance(&mut self) {
        match std::mem::replace(&mut self.next, Transition::Stay) {
            Transition::Stay => {}
            Transition::Push(screen) => self.screens.push(screen),
            Transition::Replace(screen) => {
                self.screens.pop();
                self.screens.push(screen);
            }
            Transition::Pop => drop(self.screens.pop()),
            Transition::Home => self.screens.truncate(1),
            Transition::Quit => self.screens.clear(),
        }
    }
}
