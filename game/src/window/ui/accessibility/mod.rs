//! What a screen reader is told about widgets that paint themselves, and what it asks of them.
//!
//! egui keeps nodes only while a screen reader listens. Otherwise these functions do nothing.

mod choices;
mod number;

use std::fmt::Display;

use egui::accesskit::{self, Node, Role};
use egui::{Context, Id, Rect, Response, Ui, UiBuilder};

use crate::locale::Locale;
pub(crate) use choices::{Choices, Item};
pub(super) use number::Number;

/// Sets the language of [`name_by_id`], which spares every list and chip a parameter.
pub(crate) fn set_locale(context: &Context, locale: Locale) {
    context.data_mut(|data| data.insert_temp(Id::NULL, locale));
}

/// Changes the node of `widget`.
pub(crate) fn edit(widget: &Response, change: impl FnOnce(&mut Node)) {
    widget.ctx.accesskit_node_builder(widget.id, change);
}

/// Gives a widget that takes the focus its role and its name.
pub(crate) fn describe(widget: &Response, role: Role, name: impl Display) {
    edit(widget, |node| {
        node.set_role(role);
        node.set_label(name.to_string());
    });
}

/// Names a widget that takes the focus and has no name yet, by the message `spoken-ID` or else `ID`.
pub(crate) fn name_by_id(widget: &Response, id: &str) {
    if !widget.sense.is_focusable() {
        return;
    }
    let Some(locale) = widget.ctx.data(|data| data.get_temp::<Locale>(Id::NULL)) else { return };
    edit(widget, |node| {
        let id = id.replace('.', "-");
        let message = [format!("spoken-{id}"), id].into_iter().find(|id| locale.has(id));
        if let Some(message) = message.filter(|_| node.label().is_none()) {
            node.set_label(locale.text(&message));
        }
    });
}

/// Makes `ui` a group, whose controls take its name if they have none.
pub(crate) fn name_group(ui: &Ui, name: impl Display) {
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
        node.set_role(Role::Group);
        node.set_label(name.to_string());
    });
}

/// Lets a screen reader read a text that is painted in `rect`.
pub(crate) fn painted_text(ui: &Ui, rect: Rect, text: impl Display) {
    if has_node(ui.ctx(), ui.unique_id()) {
        let text = text.to_string();
        add_node(ui.ctx(), ui.unique_id(), ui.unique_id().with(&text), rect, |node| {
            node.set_role(Role::Label);
            node.set_value(text);
        });
    }
}

fn has_node(context: &Context, id: Id) -> bool {
    context.accesskit_node_builder(id, |_| ()).is_some()
}

/// Adds a node that is no widget of egui's.
fn add_node(context: &Context, parent: Id, id: Id, rect: Rect, fill: impl FnOnce(&mut Node)) {
    // Only a `Ui` can choose its parent.
    let place = UiBuilder::new().accessibility_parent(parent).max_rect(Rect::ZERO);
    drop(Ui::new(context.clone(), id, place));
    context.accesskit_node_builder(id, |node| {
        let [x0, y0, x1, y1] = [rect.min.x, rect.min.y, rect.max.x, rect.max.y].map(f64::from);
        node.set_bounds(accesskit::Rect { x0, y0, x1, y1 });
        fill(node);
    });
}
