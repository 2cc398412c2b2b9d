//! Asks a new player for a name, once, on the way to their first match against a person.

use egui::{Align, Key, Ui, vec2};

use crate::session::MAX_NAME_CHARS;
use crate::window::app_state::AppState;
use crate::window::route::Route;
use crate::window::screen::{Screen, Transition};
use crate::window::ui::{self, Page, theme};

pub(crate) struct NamePrompt {
    name: String,
    /// The screen that the player was going to.
    next: Option<Route>,
}

impl NamePrompt {
    pub(crate) fn new(next: Route) -> Self {
        Self { name: String::new(), next: Some(next) }
    }

    /// Shows the field, and returns whether Enter was pressed in it.
    fn show_field(&mut self, ui: &mut Ui, app: &AppState) -> bool {
        let field = ui::text_field(&mut self.name, app.locale.text("name-field"))
            .char_limit(MAX_NAME_CHARS)
            .font(theme::body(24.0))
            .vertical_align(Align::Center);
        let field = ui.add_sized([ui.available_width(), 46.0], field);
        let field = ui::register(field, app, "name-field");
        // Enter makes the field lose focus, so test that before the focus is given back.
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        ui::focus_by_default(&field);
        ui::let_arrows_leave(&field);
        is_entered
    }
}

impl Screen for NamePrompt {
    fn name(&self) -> &'static str {
        "name"
    }

    fn ui(&mut self, ui: &mut Ui, app: &mut AppState) -> Transition {
        let mut page = Page::open(ui, app, &app.locale.text("name-title"), vec2(720.0, 330.0));
        ui::heading(&mut page.body, app.locale.text("name-heading"));
        let is_entered = self.show_field(&mut page.body, app);
        ui::hint(&mut page.body, app.locale.text("name-note"));

        let name = self.name.trim();
        let confirm = (page.footer)
            .add_enabled_ui(!name.is_empty(), |ui| ui::primary_button(ui, app, "name-confirm"));
        let is_confirmed = confirm.inner.clicked() || (is_entered && !name.is_empty());
        let is_skipped = ui::button(&mut page.footer, app, "name-skip").clicked();
        if page.back(app, "page-back") {
            return Transition::Pop;
        }
        let Some(next) = self.next.take_if(|_| is_confirmed || is_skipped) else {
            return Transition::Stay;
        };
        if is_confirmed {
            name.clone_into(&mut app.settings.name);
        }
        app.settings.name_asked = true;
        app.save_settings();
        Transition::Replace(next)
    }
}
