//! Controls for any value of the card language, generated from its [`Shape`].
//!
//! A value has a head, which is on its label's line, and a body of further lines below.

use egui::{Align, Frame, Layout, Margin, RichText, Stroke, Ui, vec2};
use serde_json::{Value, json};

use super::catalogue::Catalogue;
use super::defaults::remove;
use super::draft_error::DraftError;
use super::schema::{Field, Shape, Variant};
use crate::locale::Locale;
use crate::window::automation;
use crate::window::texture_cache::TextureCache;
use crate::window::ui::{self, CHIP_HEIGHT, ChipIcon, accessibility, theme};

/// Fields shown in their object's head, so that it reads as a phrase.
const HEAD_FIELDS: [(&str, &str); 5] = [
    ("ability", "when"),
    ("step", "do"),
    ("query", "side"),
    ("query", "zone"),
    ("statbound", "stat"),
];
const LABEL_WIDTH: f32 = 96.0;

pub(super) struct Form<'a> {
    pub(super) locale: Locale,
    pub(super) catalogue: &'a mut Catalogue,
    pub(super) textures: &'a mut TextureCache,
    /// The errors that no line has shown yet.
    pub(super) errors: Vec<DraftError>,
    /// The JSON pointer of a value that the player chose or added in this frame.
    pub(super) chosen: Option<String>,
    /// Whether the player has asked to choose a picture file.
    pub(super) wants_picture: bool,
}

impl Form<'_> {
    /// The labelled line for one field of `object`, and its body.
    pub(super) fn line(&mut self, ui: &mut Ui, field: &Field, object: &mut Value, at: &str) {
        let (key, path) = (&field.name.key, format!("{at}/{}", field.name.key));
        let Some(value) = object.get_mut(key) else { return };
        let mut is_removed = false;
        let is_list = matches!(field.shape, Shape::List(_));
        labelled(ui, &field.name.label(self.locale), |ui| {
            self.head(ui, &field.shape, value, &path);
            is_removed = !field.is_required && !is_list && self.remove_button(ui, &path);
        });
        self.nested(ui, &field.shape, value, &path);
        if is_removed || (is_list && !field.is_required && *value == json!([])) {
            remove(object, key);
        }
    }

    /// A menu of the `fields` that `object` lacks.
    pub(super) fn add_field_menu<'f>(
        &mut self,
        ui: &mut Ui,
        text: &str,
        fields: impl Iterator<Item = &'f Field>,
        object: &mut Value,
        at: &str,
    ) {
        let absent: Vec<_> = fields.filter(|field| object.get(&field.name.key).is_none()).collect();
        if absent.is_empty() {
            return;
        }
        let button = ui::chip(ui, &format!("card{at}.more"), text, ChipIcon::Add, 0.0);
        let options =
            || absent.iter().map(|it| (&it.name.key, it.name.label(self.locale))).collect();
        let key = ui::popup_menu(&button, self.locale, options);
        if let Some(field) = absent.iter().find(|field| Some(&field.name.key) == key) {
            object[&field.name.key] = field.shape.default_value();
            self.chosen = Some(format!("{at}/{}", field.name.key));
        }
    }

    pub(super) fn head(&mut self, ui: &mut Ui, shape: &Shape, value: &mut Value, at: &str) {
        let name = format!("card{at}");
        match shape.resolved() {
            Shape::Flag => {
                let mut on = *value == true;
                automation::expose_rect(&name, ui::switch(ui, &mut on).rect);
                *value = on.into();
            }
            Shape::Number(range) => {
                let number = value.as_i64().unwrap_or_default();
                *value = ui::stepper(ui, &format!("{name}.number"), number, range).into();
            }
            Shape::Text | Shape::Named(_) => self.text(ui, value, at, ""),
            Shape::Tags => self.tags(ui, value, at),
            Shape::Card => self.card(ui, value, at),
            Shape::List(item) => {
                let text = self.locale.text("editor-add");
                if ui::chip(ui, &format!("{name}.add"), &text, ChipIcon::Add, 0.0).clicked()
                    && let Some(items) = value.as_array_mut()
                {
                    self.chosen = Some(format!("{at}/{}", items.len()));
                    items.push(item.default_value());
                }
            }
            Shape::Object(fields) => {
                for field in fields.iter().filter(|field| is_head_field(field)) {
                    self.head_or_default(ui, field, value, at);
                }
                let own = fields.first().map(|field| format!("editor-more-{}", field.name.owner));
                let text = self
                    .locale
                    .text(own.as_deref().filter(|id| self.locale.has(id)).unwrap_or("editor-more"));
                self.add_field_menu(
                    ui,
                    &text,
                    fields.iter().filter(|field| !is_head_field(field)),
                    value,
                    at,
                );
            }
            Shape::Choice(variants) => self.choice(ui, variants, value, at),
        }
    }

    /// The head of a field that is shown even while the card leaves it at its default.
    pub(super) fn head_or_default(
        &mut self,
        ui: &mut Ui,
        field: &Field,
        object: &mut Value,
        at: &str,
    ) {
        let key = &field.name.key;
        let before = object.get(key).cloned().unwrap_or_else(|| match &field.shape {
            Shape::Number(_) => 0.into(),
            Shape::List(_) => json!([]),
            shape => shape.default_value(),
        });
        let mut value = before.clone();
        self.head(ui, &field.shape, &mut value, &format!("{at}/{key}"));
        if value != before {
            object[key] = value;
        }
    }

    fn choice(&mut self, ui: &mut Ui, variants: &[Variant], value: &mut Value, at: &str) {
        let present = variants.iter().find(|variant| variant.is_variant_of(value));
        // A plain number or card is shown first, and its menu has no label.
        let is_plain =
            present.is_some_and(|it| ["number", "cardref"].contains(&it.name.key.as_str()));
        let payload = |form: &mut Self, ui: &mut Ui, value: &mut Value| {
            if let Some((shape, value, path)) = present.and_then(|it| payload(it, value, at)) {
                form.head(ui, shape, value, &path);
            }
        };
        if is_plain {
            payload(self, ui, value);
        }
        let label = present.filter(|_| !is_plain).map(|variant| variant.name.label(self.locale));
        let button =
            ui::chip(ui, &format!("card{at}"), &label.unwrap_or_default(), ChipIcon::Dropdown, 0.0);
        let options =
            || variants.iter().map(|it| (&it.name.key, it.name.label(self.locale))).collect();
        let key = ui::popup_menu(&button, self.locale, options);
        if !is_plain {
            payload(self, ui, value);
        }
        if let Some(other) =
            variants.iter().find(|it| Some(&it.name.key) == key && !it.is_variant_of(value))
        {
            *value = other.default_value();
            self.chosen = Some(at.to_owned());
        }
    }

    /// The body of a value, indented, and its errors that are not shown yet.
    fn nested(&mut self, ui: &mut Ui, shape: &Shape, value: &mut Value, at: &str) {
        let mut area = ui.available_rect_before_wrap();
        area.min.x += 16.0;
        let mut inner = ui.new_child(egui::UiBuilder::new().id_salt(at).max_rect(area));
        self.body(&mut inner, shape, value, at);
        if inner.min_rect().height() > 0.0 {
            let rule = Stroke::new(1.5, theme::BRASS.gamma_multiply(0.7));
            ui.painter().vline(area.left() - 10.0, inner.min_rect().y_range(), rule);
            ui.advance_cursor_after_rect(inner.min_rect());
        }
        self.show_errors_within(ui, at);
    }

    pub(super) fn body(&mut self, ui: &mut Ui, shape: &Shape, value: &mut Value, at: &str) {
        match shape.resolved() {
            Shape::List(item) => self.items(ui, item, value, at),
            Shape::Object(fields) => {
                for field in fields {
                    match value.get_mut(&field.name.key).filter(|_| is_head_field(field)) {
                        Some(value) => self.nested(
                            ui,
                            &field.shape,
                            value,
                            &format!("{at}/{}", field.name.key),
                        ),
                        None => self.line(ui, field, value, at),
                    }
                }
            }
            Shape::Choice(variants) => {
                let present = variants.iter().find(|variant| variant.is_variant_of(value));
                if let Some((shape, value, path)) = present.and_then(|it| payload(it, value, at)) {
                    self.body(ui, shape, value, &path);
                }
            }
            _ => {}
        }
    }

    fn items(&mut self, ui: &mut Ui, shape: &Shape, list: &mut Value, at: &str) {
        let Some(items) = list.as_array_mut() else { return };
        let (mut removed, mut moved_up) = (None, None);
        let frame = Frame::new().fill(theme::BRASS.gamma_multiply(0.12)).corner_radius(6);
        let frame = frame.stroke(Stroke::new(1.0, theme::BRASS.gamma_multiply(0.7)));
        for (index, item) in items.iter_mut().enumerate() {
            let path = format!("{at}/{index}");
            frame.inner_margin(Margin::symmetric(8, 6)).show(ui, |ui| {
                ui.horizontal_top(|ui| {
                    let name = self.locale.format("spoken-item", &[("number", (index + 1).into())]);
                    wrapped(ui, &name, ui.available_width() - 68.0, |ui| {
                        self.head(ui, shape, item, &path)
                    });
                    ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                        removed = removed.or(self.remove_button(ui, &path).then_some(index));
                        if index > 0 {
                            let button = ui::chip(
                                ui,
                                &format!("card{path}.raise"),
                                "",
                                ChipIcon::MoveUp,
                                0.0,
                            );
                            let button = button.on_hover_text(self.locale.text("editor-move-up"));
                            moved_up = moved_up.or(button.clicked().then_some(index));
                        }
                    });
                });
                self.body(ui, shape, item, &path);
                self.show_errors_within(ui, &path);
            });
        }
        if let Some(index) = removed {
            items.remove(index);
        } else if let Some(index) = moved_up {
            items.swap(index - 1, index);
        }
    }

    fn remove_button(&self, ui: &mut Ui, at: &str) -> bool {
        let button = ui::chip(ui, &format!("card{at}.remove"), "", ChipIcon::Remove, 0.0);
        button.on_hover_text(self.locale.text("editor-remove")).clicked()
    }

    pub(super) fn show_errors_within(&mut self, ui: &mut Ui, at: &str) {
        for error in self.errors.extract_if(.., |error| error.is_within(at)) {
            let text = RichText::new(error.explain(self.locale)).font(theme::bold(17.0));
            automation::expose_rect(
                format_args!("card{at}.fault"),
                ui.label(text.color(theme::WAX)).rect,
            );
        }
    }
}

fn is_head_field(field: &Field) -> bool {
    HEAD_FIELDS.contains(&(field.name.owner.as_str(), field.name.key.as_str()))
}

/// The payload of `value` as this variant: its shape, its value and its JSON pointer.
fn payload<'a, 'v>(
    variant: &'a Variant,
    value: &'v mut Value,
    at: &str,
) -> Option<(&'a Shape, &'v mut Value, String)> {
    Some(match variant.payload()? {
        (shape, Some(key)) => (shape, value.get_mut(key)?, format!("{at}/{key}")),
        (shape, None) => (shape, value, at.to_owned()),
    })
}

pub(super) fn caption(ui: &mut Ui, text: &str, min_width: f32) {
    let label = ui.painter().layout_no_wrap(text.to_owned(), theme::body(18.0), theme::INK);
    let (_, rect) = ui.allocate_space(vec2(label.size().x.max(min_width), CHIP_HEIGHT));
    ui.painter().galley(rect.left_center() - vec2(0.0, label.size().y / 2.0), label, theme::INK);
}

/// A line of controls after a label, which wraps beside it.
pub(super) fn labelled(ui: &mut Ui, label: &str, controls: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        caption(ui, label, LABEL_WIDTH);
        wrapped(ui, label, ui.available_width(), controls);
    });
}

/// A screen reader calls the controls by `name`, unless they have their own.
fn wrapped(ui: &mut Ui, name: &str, width: f32, controls: impl FnOnce(&mut Ui)) {
    let layout = Layout::left_to_right(Align::Min).with_main_wrap(true);
    ui.allocate_ui_with_layout(vec2(width.max(0.0), CHIP_HEIGHT), layout, |ui| {
        accessibility::name_group(ui, name);
        controls(ui);
    });
}
