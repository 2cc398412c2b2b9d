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
