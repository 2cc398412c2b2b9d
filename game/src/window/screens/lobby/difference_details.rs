//! One difference in a host's cards, stated in full. It scrolls, and no text in it is shrunk or cut.

use egui::accesskit::Role;
use egui::text::LayoutJob;
use egui::{Align, Color32, Key, Layout, Modifiers, RichText, Sense, Ui, vec2};
use sealbound_rules::Class;

use crate::card_differences::{Change, Difference, Field, FieldDifference, Subject};
use crate::locale::Locale;
use crate::window::automation;
use crate::window::ui::{self, Axis, accessibility, theme};

const LABEL_WIDTH: f32 = 104.0;
const TEXT_SIZE: f32 = 19.0;
/// How far an arrow key scrolls.
const SCROLL_STEP: f32 = 60.0;

/// The card's name, or the role that another card fills.
pub(super) fn title(difference: &Difference, locale: Locale) -> String {
    let of_class =
        |id, class: Class| locale.format(id, &[("class", class.name(locale.language()).into())]);
    match difference.subject {
        Subject::Gift => locale.text("offer-gift"),
        Subject::Hero(class) => of_class("offer-hero", class),
        Subject::Power(class) => of_class("offer-power", class),
        Subject::FileVersion => locale.text("offer-file-version"),
        Subject::Card => difference.card.as_ref().map(|it| it.name.clone()).unwrap_or_default(),
    }
}

pub(super) fn change_label(change: Change, locale: Locale) -> (String, Color32) {
    match change {
        Change::Changed => (locale.text("offer-changed"), theme::WAX),
        Change::Affected => (locale.text("offer-affected"), theme::WAX),
        Change::Added => (locale.text("offer-new"), theme::MOSS),
        Change::Removed => (locale.text("offer-missing"), theme::SEPIA),
    }
}

/// Fills `ui`. It is a Tab stop, in which the arrow keys scroll.
pub(super) fn show(ui: &mut Ui, locale: Locale, difference: &Difference) {
    let area = ui.available_rect_before_wrap();
    let focus = ui.interact(area, ui.id().with("keys"), Sense::focusable_noninteractive());
    accessibility::describe(&focus, Role::ScrollView, locale.text("spoken-offer-details"));
    automation::expose_rect("offer.details", area);
    automation::expose("stated", || {
        Vec::from_iter(difference.fields.iter().map(|field| field.theirs.clone()))
    });
    if focus.has_focus() {
        ui::focus_ring(ui, area.shrink(2.0));
    } else {
        // They page through the list, and the row that they reach must start at its top.
        for key in [Key::PageUp, Key::PageDown] {
            ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        }
    }
    let steps = ui::arrow_step(ui, &focus, Axis::Vertical);
    ui::scroll_area(ui, |ui| {
        if steps != 0 {
            ui.scroll_with_delta(vec2(0.0, -SCROLL_STEP * steps as f32));
        }
        ui.spacing_mut().item_spacing.y = 4.0;
        show_heading(ui, locale, difference);
        ui.add_space(6.0);
        show_fields(ui, locale, difference);
    });
}

fn show_heading(ui: &mut Ui, locale: Locale, difference: &Difference) {
    ui::heading(ui, title(difference, locale));
    let id = difference.card.as_ref().map_or("", |card| &card.id);
    let note = match (difference.subject, difference.change) {
        (Subject::Gift, _) => "offer-gift-note",
        (Subject::Hero(_) | Subject::Power(_), _) => "offer-class-note",
        (Subject::FileVersion, _) => "offer-file-version-note",
        (Subject::Card, Change::Changed) => "offer-changed-note",
        (Subject::Card, Change::Affected) => "offer-affected-note",
        (Subject::Card, Change::Added) => "offer-new-note",
        (Subject::Card, Change::Removed) => "offer-missing-note",
    };
    ui::hint(ui, locale.format(note, &[("id", id.into())]));
    for used in &difference.uses {
        let names = [("name", used.name.as_str().into()), ("id", used.id.as_str().into())];
        ui.colored_label(theme::WAX, locale.format("offer-uses", &names));
    }
}

fn show_fields(ui: &mut Ui, locale: Locale, difference: &Difference) {
    let is_new = difference.change == Change::Added;
    if !is_new && !difference.fields.is_empty() {
        row(ui, "", &["offer-yours", "offer-theirs"], |ui, id| {
            ui.label(RichText::new(locale.text(id)).font(theme::bold(TEXT_SIZE)));
        });
    }
    for FieldDifference { field, ours, theirs } in &difference.fields {
        ui.separator();
        let label = locale.text(&format!("offer-field-{}", field.key()));
        let values = [(ours, theme::SEPIA), (theirs, theme::INK)];
        let values = &values[usize::from(is_new)..];
        if let Field::Definition(path) = field {
            row(ui, &label, &[path], |ui, path| code(ui, path, theme::WAX));
        }
        let label = if matches!(field, Field::Definition(_)) { "" } else { &label };
        row(ui, label, values, |ui, (value, colour)| match (field, value) {
            (_, None) => drop(ui.colored_label(*colour, "—")),
            (Field::Text, Some(text)) => drop(ui.add(ui::rich_text(text, TEXT_SIZE, *colour))),
            (Field::Definition(_) | Field::Tags | Field::Id, Some(text)) => code(ui, text, *colour),
            (_, Some(text)) => drop(ui.label(RichText::new(text).size(TEXT_SIZE).color(*colour))),
        });
    }
}

/// A label, and equal columns beside it.
fn row<T>(ui: &mut Ui, label: &str, cells: &[T], show_cell: impl Fn(&mut Ui, &T)) {
    let gap = ui.spacing().item_spacing.x;
    let width = (ui.available_width() - LABEL_WIDTH) / cells.len() as f32 - gap;
    let column = |ui: &mut Ui, width: f32, content: &dyn Fn(&mut Ui)| {
        ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(Align::Min), |ui| {
            ui.set_width(width);
            content(ui);
        });
    };
    ui.horizontal_top(|ui| {
        column(ui, LABEL_WIDTH, &|ui| ui::hint(ui, label));
        for cell in cells {
            column(ui, width, &|ui| show_cell(ui, cell));
        }
    });
}

fn code(ui: &mut Ui, text: &str, colour: Color32) {
    let job = LayoutJob::simple(text.to_owned(), theme::mono(15.0), colour, ui.available_width());
    ui.add_space(3.0);
    ui.label(ui.painter().layout_job(job));
}
