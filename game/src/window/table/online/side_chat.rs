//! The chat in the column beside a game's ending.

use egui::Ui;

use super::MatchSession;
use crate::window::app_state::AppState;
use crate::window::ui::ChatBox;

pub(super) fn show(ui: &mut Ui, app: &AppState, online: &MatchSession, chat: &mut ChatBox) {
    chat.expose_lines(app.locale);
    chat.show_lines(ui, online.names(), ui.available_height() - ChatBox::INPUTS_HEIGHT, app.locale);
    let inputs = |ui: &mut Ui| chat.show_inputs(ui, app.locale);
    online.send_chat(ui.add_enabled_ui(!online.connection.is_lost, inputs).inner);
}
