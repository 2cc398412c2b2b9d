//! How a page's widgets take the keyboard, sound, and are found by tests.

use egui::{FocusDirection, Key, Response};

use crate::sound::Sound;
use crate::window::{Shared, probe};

/// Gives a widget its sounds, and the name by which tests find it: `menu.host` for `menu-host`.
pub(in crate::window) fn control(response: Response, shared: &Shared, id: &str) -> Response {
    probe::mark(id.replacen('-', ".", 1), response.rect);
    if response.has_focus() {
        probe::fact("focus", || id.replacen('-', ".", 1));
    }
    if response.clicked() {
        shared.audio.play(Sound::Click);
    } else if response.gained_focus() {
        response.scroll_to_me(None);
        shared.audio.play(Sound::Hover);
    }
    response
}

/// Lets the up and down arrows leave a one-line field, which egui would keep them in.
pub(in crate::window) fn pass_arrows(field: &Response) {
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

/// Takes the keyboard if no widget has it, so that the arrow keys always start from somewhere.
pub(in crate::window) fn keep_focus(response: &Response) {
    let is_free = response.ctx.memory(|memory| memory.focused().is_none());
    // Tab passes through a moment in which nothing has the focus.
    let is_busy =
        response.ctx.input(|input| input.key_pressed(Key::Tab) || input.pointer.any_down());
    if is_free && !is_busy && response.enabled() {
        response.request_focus();
        response.ctx.request_repaint();
    }
}
