//! The screens around the table.

use super::{Screen, Shared, Transition, probe, stage};

#[derive(Default)]
pub(super) struct Menu {
    name: String,
}

impl Screen for Menu {
    fn name(&self) -> &'static str {
        "menu"
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut Shared) -> Transition {
        let field = egui::Rect::from_center_size(stage(ui.max_rect()).center(), [300., 30.].into());
        probe::mark("menu.name", ui.put(field, egui::TextEdit::singleline(&mut self.name)).rect);
        probe::fact("name", || self.name.as_str());
        Transition::Stay
    }
}
pub(super) type Settings = Menu;
pub(super) type Summary = Menu;
pub(super) type Lobby = Menu;
#[derive(Clone, Copy)]
pub(super) struct Practice;
impl Menu {
    pub(super) fn failed<A>(_: A) -> Self {
        Self::default()
    }
    pub(super) fn sealed<A, B, C, D>(_: A, _: B, _: C, _: D) -> Self {
        Self::default()
    }
    pub(super) fn practice<A, B, C, D>(_: A, _: B, _: C, _: D) -> Self {
        Self::default()
    }
}
pub(super) fn explain_lost<A, B>(_: A, _: B) -> String {
    String::new()
}
