//! Keyboard focus and navigation, and the sounds and test names of widgets.

use egui::{EventFilter, FocusDirection, Key, Popup, Rect, Response, StrokeKind, Ui};

use super::accessibility;
use crate::sound::Sound;
use crate::window::app_state::AppState;
use crate::window::automation;

/// Plays a widget's click and focus sounds, names it for screen readers if it has no name yet, and
/// exposes it to tests: `menu-host` as `menu.host`.
pub(crate) fn register(response: Response, app: &AppState, id: &str) -> Response {
    accessibility::name_by_id(&response, id);
    automation::expose_rect(id.replacen('-', ".", 1), response.rect);
    if response.has_focus() {
        automation::expose("focus", || id.replacen('-', ".", 1));
    }
    if response.clicked() {
        app.audio.play(Sound::Click);
    } else if response.gained_focus() {
        response.scroll_to_me(None);
        app.audio.play(Sound::Hover);
    }
    response
}

/// Lets the up and down arrows leave a one-line field, which egui would keep them in.
pub(crate) fn let_arrows_leave(field: &Response) {
    for (key, direction) in
        [(Key::ArrowUp, FocusDirection::Up), (Key::ArrowDown, FocusDirection::Down)]
    {
        if field.has_focus()
            && !field.gained_focus()
            && field.ctx.input(|input| input.key_pressed(key))
        {
            field.ctx.memory_mut(|memory| memory.move_focus(direction));
        }
    }
}

/// Takes the focus if no widget has it, so that the arrow keys always start from somewhere.
pub(crate) fn focus_by_default(response: &Response) {
    let is_free = response.ctx.memory(|memory| memory.focused().is_none());
    // Tab passes through a moment in which nothing has the focus.
    let is_busy =
        response.ctx.input(|input| input.key_pressed(Key::Tab) || input.pointer.any_down());
    if is_free && !is_busy && response.enabled() {
        response.request_focus();
        response.ctx.request_repaint();
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Axis {
    Horizontal,
    Vertical,
}

/// The net arrow key presses along `axis` in a focused widget. Those keys then do not move the
/// focus.
pub(crate) fn arrow_step(ui: &Ui, response: &Response, axis: Axis) -> isize {
    if !response.has_focus() {
        return 0;
    }
    let is_horizontal = axis == Axis::Horizontal;
    let filter = EventFilter {
        horizontal_arrows: is_horizontal,
        vertical_arrows: !is_horizontal,
        ..EventFilter::default()
    };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
    let keys = if is_horizontal {
        [Key::ArrowRight, Key::ArrowLeft]
    } else {
        [Key::ArrowDown, Key::ArrowUp]
    };
    let [forward, back] = keys.map(|key| ui.input(|input| input.num_presses(key)).cast_signed());
    forward - back
}

/// Outlines the widget that has the focus.
pub(crate) fn focus_ring(ui: &Ui, rect: Rect) {
    ui.painter().rect_stroke(
        rect.expand(2.0),
        7,
        ui.visuals().selection.stroke,
        StrokeKind::Outside,
    );
}

/// Whether Escape was pressed with no popup to close. Call it before the popups are shown.
pub(crate) fn escape_pressed(ui: &Ui) -> bool {
    !Popup::is_any_open(ui.ctx()) && ui.input(|input| input.key_pressed(Key::Escape))
}

/// Registers a widget of a floating panel, and says whether it was clicked. egui lays a new panel
/// out once invisibly to measure it, and that pass is skipped.
pub(crate) fn is_clicked(ui: &Ui, widget: Response, app: &AppState, id: &str) -> bool {
    ui.is_visible() && register(widget, app, id).clicked()
}

/// A click that is not the second of a double click, which would confirm what the first has asked.
pub(crate) fn is_single_click(button: &Response) -> bool {
    button.clicked() && !button.double_clicked() && !button.triple_clicked()
}
