//! Chooses a record file to open, or the place to export one to.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use directories::UserDirs;
use egui::{Key, ScrollArea, Ui, vec2};
use sealbound_net::Record;

use super::viewer::watch_file;
use crate::window::screens::page::{self, Page, Tick};
use crate::window::{Screen, Shared, Transition, probe, theme};

const EXTENSION: &str = "record";
const ROW: f32 = 32.0;

pub(super) struct Picker {
    /// The file to write, unless one is to be opened.
    export: Option<Vec<u8>>,
    folder: PathBuf,
    /// Its folders, each with a separator at the end, and then its records.
    entries: Vec<String>,
    /// A name in that folder, or a whole path.
    typed: String,
    /// How the last try went, in words.
    outcome: Option<Result<String, String>>,
}

impl Picker {
    pub(super) fn open() -> Self {
        Self::new(None, String::new())
    }

    pub(super) fn export(record: &Record) -> Self {
        let name = format!("sealbound-{:.12}.{EXTENSION}", record.match_id().to_string());
        Self::new(Some(record.to_bytes()), name)
    }

    fn new(export: Option<Vec<u8>>, typed: String) -> Self {
        let usual = |dirs: UserDirs| {
            dirs.download_dir().filter(|it| it.is_dir()).unwrap_or(dirs.home_dir()).to_owned()
        };
        let folder = UserDirs::new().map_or_else(|| ".".into(), usual);
        Self { export, entries: list(&folder), folder, typed, outcome: None }
    }

    fn enter(&mut self, folder: PathBuf) {
        (self.entries, self.folder, self.outcome) = (list(&folder), folder, None);
    }

    /// Goes into the folder at `path`, or opens or writes the file there.
    fn choose(&mut self, path: PathBuf, shared: &Shared) -> Transition {
        if path.is_dir() {
            self.enter(path.components().collect());
            return Transition::Stay;
        }
        let Some(bytes) = &self.export else {
            let trouble = match watch_file(&path, shared) {
                Ok(viewer) => return Transition::Replace(viewer),
                Err(trouble) => trouble,
            };
            self.outcome = Some(Err(trouble));
            return Transition::Stay;
        };
        let path = if path.extension().is_some() { path } else { path.with_extension(EXTENSION) };
        let say = |id, detail: String| {
            let words = [("path", path.display().to_string().into()), ("detail", detail.into())];
            shared.locale.format(id, &words)
        };
        self.outcome = Some(match write_new(&path, bytes) {
            Ok(()) => Ok(say("picker-saved", String::new())),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                Err(say("picker-exists", String::new()))
            }
            Err(error) => Err(say("picker-unsaved", error.to_string())),
        });
        self.entries = list(&self.folder);
        Transition::Stay
    }

    fn listing(&self, ui: &mut Ui, shared: &Shared) -> Option<PathBuf> {
        let mut chosen = None;
        let area =
            ScrollArea::vertical().id_salt(&self.folder).auto_shrink(false).max_height(250.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        area.show_rows(ui, ROW, self.entries.len(), |ui, rows| {
            for name in &self.entries[rows] {
                let row = egui::Button::new((name.as_str(), egui::Atom::grow())).truncate();
                let row = row.frame_when_inactive(false).min_size(vec2(ui.available_width(), ROW));
                if page::control(ui.add(row), shared, &format!("picker-entry.{name}")).clicked() {
                    chosen = Some(self.folder.join(name));
                }
            }
        });
        chosen
    }
}

/// A folder that cannot be read is listed as empty; opening a file in it then names the cause.
fn list(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|entry| {
        let (name, path) = (entry.file_name().into_string().ok()?, entry.path());
        let is_record = path.extension().is_some_and(|it| it.eq_ignore_ascii_case(EXTENSION));
        match (name.starts_with('.'), path.is_dir()) {
            (false, true) => Some(format!("{name}{MAIN_SEPARATOR}")),
            (false, false) if is_record => Some(name),
            _ => None,
        }
    });
    let mut entries: Vec<_> = entries.collect();
    entries.sort_by_cached_key(|name| (!name.ends_with(MAIN_SEPARATOR), name.to_lowercase()));
    entries
}

/// Never replaces a file, and leaves no half of one behind.
fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    file.write_all(bytes)
        .and_then(|()| file.sync_all())
        .inspect_err(|_| drop(fs::remove_file(path)))
}

/// The file that has just been dropped on the window.
pub(super) fn dropped_file(ui: &Ui) -> Option<PathBuf> {
    ui.input(|input| input.raw.dropped_files.first()?.path.clone())
}

impl Screen for Picker {
    fn name(&self) -> &'static str {
        "picker"
    }

    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Transition {
        let locale = shared.locale;
        let verb = if self.export.is_some() { "picker-export" } else { "picker-open" };
        let title = locale.text(&format!("{verb}-title"));
        let mut page = Page::open(ui, shared, &title, vec2(900.0, 640.0));
        let (body, mut chosen) = (&mut page.body, None);
        body.horizontal(|ui| {
            if page::action(ui, shared, "picker-up").clicked() {
                chosen = self.folder.parent().map(Path::to_owned);
            }
            page::one_line(ui, self.folder.display().to_string(), 20.0);
        });
        page::inset(body, theme::SEPIA, |ui| chosen = self.listing(ui, shared).or(chosen.take()));
        let field = theme::text_field(&mut self.typed, locale.text(&format!("{verb}-hint")));
        let field =
            page::control(body.add(field.desired_width(f32::INFINITY)), shared, "picker-name");
        let is_entered = field.lost_focus() && body.input(|input| input.key_pressed(Key::Enter));
        page::keep_focus(&field);
        match &self.outcome {
            Some(Ok(success)) => {
                probe::fact("saved", || success.as_str());
                page::check(body, Tick::Passed, success);
            }
            Some(Err(trouble)) => page::trouble(body, trouble),
            None => {}
        }
        // File managers copy a path between quotes.
        let typed = self.typed.trim().trim_matches(['"', '\'']);
        let go = |ui: &mut Ui| page::main_action(ui, shared, verb).clicked();
        if page.footer.add_enabled_ui(!typed.is_empty(), go).inner || is_entered {
            chosen = Some(self.folder.join(typed));
        }
        if page.back(shared, "page-back") {
            return Transition::Pop;
        }
        let dropped = dropped_file(ui).filter(|_| self.export.is_none());
        chosen.or(dropped).map_or(Transition::Stay, |path| self.choose(path, shared))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_export_replaces_no_file_and_is_listed_after_the_folders() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.record");
        fs::create_dir(folder.path().join("z")).unwrap();
        fs::write(folder.path().join("notes.txt"), "").unwrap();
        write_new(&path, b"first").unwrap();
        assert_eq!(write_new(&path, b"second").unwrap_err().kind(), ErrorKind::AlreadyExists);
        assert_eq!(fs::read(&path).unwrap(), b"first");
        assert_eq!(list(folder.path()), [format!("z{MAIN_SEPARATOR}"), "a.record".to_owned()]);
    }
}
