//! Exposes the window's contents to UI tests, so that they can click without knowing the layout.
//!
//! When `SEALBOUND_PROBE` names a file, every frame replaces it with one JSON object: `screen`,
//! `rects` (name to `[x, y, width, height]` in pixels) and the values that the screen exposes. The
//! names in it are a versioned format, and do not follow renames in the code.

use std::cell::RefCell;
use std::fmt::Display;
use std::path::PathBuf;
use std::{env, fs};

use egui::{Rect, Response, Ui};
use serde_json::{Map, Value, json};

const VERSION: u32 = 1;

struct Snapshot {
    path: PathBuf,
    rects: Vec<(String, Rect)>,
    values: Map<String, Value>,
}

thread_local! {
    static SNAPSHOT: Option<RefCell<Snapshot>> = env::var_os("SEALBOUND_PROBE").map(|path| {
        RefCell::new(Snapshot { path: path.into(), rects: Vec::new(), values: Map::new() })
    });
}

fn with(record: impl FnOnce(&mut Snapshot)) {
    SNAPSHOT.with(|snapshot| snapshot.as_ref().map(|snapshot| record(&mut snapshot.borrow_mut())));
}

pub(crate) fn is_enabled() -> bool {
    SNAPSHOT.with(Option::is_some)
}

/// Names a rectangle, in points, that a test may click.
pub(crate) fn expose_rect(name: impl Display, rect: Rect) {
    with(|snapshot| snapshot.rects.push((name.to_string(), rect)));
}

/// Names a widget, but not in a panel's first frame, which only measures it.
pub(crate) fn expose_widget(ui: &Ui, name: &str, widget: &Response) {
    if ui.is_visible() {
        expose_rect(name, widget.rect);
    }
}

/// Adds something that a test may read. `value` runs only under a test.
pub(crate) fn expose<T: Into<Value>>(name: &str, value: impl FnOnce() -> T) {
    with(|snapshot| drop(snapshot.values.insert(name.to_owned(), value().into())));
}

pub(crate) fn begin_frame(screen: &str) {
    with(|snapshot| {
        snapshot.rects.clear();
        snapshot.values.clear();
    });
    expose("version", || VERSION);
    expose("screen", || screen);
}

pub(crate) fn write_frame(pixels_per_point: f32) {
    with(|snapshot| {
        let rects = snapshot.rects.drain(..).map(|(name, rect)| {
            let rect = rect * pixels_per_point;
            (name, json!([rect.left(), rect.top(), rect.width(), rect.height()]))
        });
        let mut object = std::mem::take(&mut snapshot.values);
        object.insert("rects".to_owned(), rects.collect());
        // Write and rename, so that the reader never sees a partial file.
        let temporary = snapshot.path.with_extension("draft");
        let written = fs::write(&temporary, Value::Object(object).to_string());
        if let Err(error) = written.and_then(|()| fs::rename(&temporary, &snapshot.path)) {
            eprintln!("sealbound: cannot write {}: {error}", snapshot.path.display());
        }
    });
}
