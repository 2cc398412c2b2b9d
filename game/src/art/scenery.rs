//! The large pictures: the table, the menus' backdrop and the logo.

use resvg::tiny_skia::{
    Color, FillRule, GradientStop, LinearGradient, Paint, Point, SpreadMode, Transform,
};

use super::canvas::{Bitmap, Canvas, Sheets, part};
use super::colour::{INK, hex};
use super::noise::Dice;
use super::text::{Line, Weight};

/// What the window always shows, centred; the wood runs on around it.
const STAGE: [f32; 2] = [1280.0, 720.0];

/// The table with its leather mat, filling `width` by `height` pixels.
pub(crate) fn table(width: u32, height: u32) -> Bitmap {
    on_wood(width, height, |canvas, sheets| {
        canvas.draw(sheets, &part("mat"));
        let leather = canvas.stencil(sheets, &part("mat-shape"));
        canvas.grain([0.9, 0.9], 0.14, Some(&leather));
        canvas.draw(sheets, &part("mat-trim"));
    })
}

/// The bare table behind the menus, filling `width` by `height` pixels.
pub(crate) fn backdrop(width: u32, height: u32) -> Bitmap {
    on_wood(width, height, |canvas, sheets| canvas.draw(sheets, &part("inlay")))
}

/// A sheet of parchment with worn edges, `size` units large and `height` pixels high.
pub(crate) fn parchment(size: [f32; 2], height: u32) -> Bitmap {
    const INSET: f32 = 14.0;
    let [right, bottom] = size.map(|side| side - INSET);
    let corners =
        [[INSET, INSET], [right, INSET], [right, bottom], [INSET, bottom], [INSET, INSET]];
    let mut dice = Dice::new("parchment");
    let mut points = Vec::new();
    for edge in corners.windows(2) {
        let [across, down] = [0, 1].map(|axis| edge[1][axis] - edge[0][axis]);
        let steps = (across.hypot(down) / 16.0).ceil();
        for share in (0..steps as u16).map(|step| f32::from(step) / steps) {
            let mut wear = || dice.between(-1.2, 1.2).powi(3);
            points.push(format!(
                "{},{}",
                edge[0][0] + across * share + wear(),
                edge[0][1] + down * share + wear()
            ));
        }
    }
    let points = points.join(" ");
    let outline =
        |style: &str| format!(r#"<polygon points="{points}" stroke-linejoin="round" {style}/>"#);
    let halo = |colour: &str, opacity: f32, step: u8| -> String {
        let ring = |ring| {
            outline(&format!(
                r#"fill="none" stroke="{colour}" stroke-opacity="{opacity}" stroke-width="{}""#,
                ring * step
            ))
        };
        (1..=6).map(ring).collect()
    };
    let sheets = Sheets::new(&["materials", "table"]);
    let mut canvas = Canvas::new(size, height);
    let sheet =
        [halo("black", 0.09, 4), outline(r#"fill="url(#vellum)""#), halo("#6a3c12", 0.07, 3)];
    canvas.draw(&sheets, &sheet.concat());
    canvas.grain([0.8, 0.8], 0.05, None);
    canvas.finish()
}

/// Planks under the lamp, and what `lay` puts on them.
fn on_wood(width: u32, height: u32, lay: impl Fn(&mut Canvas, &Sheets) + Sync) -> Bitmap {
    let sheets = Sheets::new(&["materials", "table"]);
    let mut canvas = Canvas::around(STAGE, width as f32, height as f32);
    canvas.paint_in_bands(|band| {
        band.pixmap.fill(Color::from_rgba8(60, 37, 24, u8::MAX));
        band.grain([26.0, 0.8], 0.3, None);
        band.draw(&sheets, &part("planks"));
        lay(band, &sheets);
        band.draw(&sheets, &part("lamplight"));
    });
    canvas.finish()
}

/// The game's name in gold under a wax seal, `height` pixels high.
pub(crate) fn logo(height: u32) -> Bitmap {
    let mut canvas = Canvas::new([600.0, 260.0], height);
    canvas.draw(&Sheets::new(&["materials", "table"]), &part("logo"));
    let name = Line::new("Sealbound", Weight::Bold);
    let outline = |drop: f32| name.centred([300.0, 182.0 + drop], name.size_within(130.0, 570.0));
    let stops = [(0.0, 0xfff6cf), (0.45, 0xf0c560), (0.6, 0xc48a2c), (1.0, 0xf2cf78)].map(
        |(at, colour)| {
            let [red, green, blue] = hex(colour).bytes();
            GradientStop::new(at, Color::from_rgba8(red, green, blue, u8::MAX))
        },
    );
    let (top, bottom) = (Point::from_xy(0.0, 135.0), Point::from_xy(0.0, 225.0));
    let gold =
        LinearGradient::new(top, bottom, stops.to_vec(), SpreadMode::Pad, Transform::identity());
    if let (Some(letters), Some(depth), Some(shader)) = (outline(0.0), outline(4.0), gold) {
        canvas.stroke(&depth, INK, 13.0);
        canvas.stroke(&letters, INK, 11.0);
        canvas.stroke(&depth, hex(0x5c3712), 3.0);
        canvas.stroke(&letters, hex(0x8a5a1e), 3.0);
        let paint = Paint { shader, ..Paint::default() };
        canvas.pixmap.fill_path(&letters, &paint, FillRule::Winding, canvas.view, None);
    }
    canvas.finish()
}
