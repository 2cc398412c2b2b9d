//! Keeps Chinese punctuation off the start of a line.
//!
//! egui may wrap a line before a full-width comma. Such a mark is drawn at the end of the line
//! before instead, where it hangs into the margin.

use std::sync::Arc;

use egui::epaint::text::PlacedRow;
use egui::{Galley, Shape, vec2};

/// The closing marks that egui's own list lacks.
const CLOSING_MARKS: [char; 8] = ['，', '：', '；', '！', '？', '）', '”', '’'];

pub(super) fn apply(shape: &mut Shape) {
    match shape {
        Shape::Vec(shapes) => shapes.iter_mut().for_each(apply),
        Shape::Text(text) => {
            for index in 1..text.galley.rows.len() {
                if starts_with_mark(&text.galley, index) {
                    let [above, row] = &mut Arc::make_mut(&mut text.galley).rows[index - 1..=index]
                    else {
                        continue;
                    };
                    hang_mark(above, row);
                }
            }
        }
        _ => {}
    }
}

fn starts_with_mark(galley: &Galley, index: usize) -> bool {
    let first = galley.rows[index].glyphs.first();
    let above = &galley.rows[index - 1];
    let follows_chinese = above.glyphs.last().is_some_and(|glyph| !glyph.chr.is_ascii());
    first.is_some_and(|glyph| CLOSING_MARKS.contains(&glyph.chr))
        && follows_chinese
        && !above.ends_with_newline
}

/// Moves the first mark of `row`, and any that follow it, to the end of the row `above`.
fn hang_mark(above: &PlacedRow, row: &mut PlacedRow) {
    let is_mark = |letter: char| CLOSING_MARKS.contains(&letter) || matches!(letter, '。' | '、');
    let rest = row.glyphs.iter().find(|glyph| !is_mark(glyph.chr));
    let start = row.glyphs[0].pos.x;
    let (first_of_rest, width) =
        rest.map_or((usize::MAX, 0.0), |glyph| (glyph.first_vertex as usize, glyph.pos.x - start));
    let end = above.pos + vec2(above.glyphs.last().map_or(0.0, |glyph| glyph.max_x()), 0.0);
    let up = (end - row.pos - vec2(start, 0.0)).round();
    let visuals = &mut Arc::make_mut(&mut row.row).visuals;
    for index in visuals.glyph_vertex_range.clone() {
        let shift = if index < first_of_rest { up } else { vec2(-width.round(), 0.0) };
        visuals.mesh.vertices[index].pos += shift;
    }
    visuals.mesh_bounds = visuals.mesh.calc_bounds();
}

#[cfg(test)]
mod tests {
    use egui::{Color32, Context, FontId, Pos2, RawInput};

    use super::*;

    #[test]
    fn a_comma_that_would_start_a_line_ends_the_one_before() {
        let egui = Context::default();
        crate::window::ui::theme::install(&egui);
        let mut galley = None;
        for _ in 0..2 {
            let _ = egui.run_ui(RawInput::default(), |ui| {
                let lay_out = |text: &str, width| {
                    ui.painter().layout(
                        text.into(),
                        FontId::proportional(20.0),
                        Color32::RED,
                        width,
                    )
                };
                galley = Some(lay_out("一二三，四", lay_out("一二三", 999.0).size().x + 2.0));
            });
        }
        let galley = galley.unwrap();
        assert_eq!(galley.rows[1].text(), "，四");
        let mut shape = Shape::galley(Pos2::ZERO, galley.clone(), Color32::RED);
        apply(&mut shape);
        let Shape::Text(text) = shape else { panic!("it stays text") };
        let row = &text.galley.rows[1];
        let corner = |vertex: usize| row.pos + row.visuals.mesh.vertices[vertex].pos.to_vec2();
        assert!(corner(0).x > galley.rows[0].size.x - 2.0 && corner(0).y < row.pos.y);
        assert!(corner(4).x < 5.0 && corner(4).y >= row.pos.y);
    }
}
