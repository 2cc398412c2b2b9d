//! Each player's latest chat message, shown for a while above the chat button.

use egui::text::LayoutJob;
use egui::{Margin, Rect, TextFormat, Ui, vec2};

use crate::window::automation;
use crate::window::display::stage;
use crate::window::table::layout::CHAT_BUBBLES;
use crate::window::ui::theme;

const GAP: f32 = 4.0;
/// The rows of text that the bubbles share. The chat panel has the rest of a long message.
const ROWS: usize = 8;

/// Paints a bubble for each name and message, the last one lowest.
pub(super) fn paint(ui: &Ui, bubbles: &[(&str, String)]) {
    let area = CHAT_BUBBLES.translate(stage(ui.max_rect()).min.to_vec2());
    let frame = theme::parchment().corner_radius(12).inner_margin(Margin::symmetric(9, 4));
    let (margin, mut corner) = (frame.total_margin(), area.max);
    for (index, (name, message)) in bubbles.iter().enumerate().rev() {
        let mut job = LayoutJob::default();
        (job.wrap.max_width, job.wrap.max_rows) =
            (area.width() - margin.sum().x, ROWS / bubbles.len());
        job.append(name, 0.0, TextFormat::simple(theme::bold(16.0), theme::WAX));
        job.append(message, 7.0, TextFormat::simple(theme::body(16.0), theme::INK));
        let galley = ui.painter().layout_job(job);
        let bubble = Rect::from_min_max(corner - galley.size() - margin.sum(), corner);
        automation::expose_rect(format_args!("bubble.{index}"), bubble);
        ui.painter().add(frame.paint(bubble - margin));
        ui.painter().galley((bubble - margin).min, galley, theme::INK);
        corner -= vec2(0.0, bubble.height() + GAP);
    }
}
