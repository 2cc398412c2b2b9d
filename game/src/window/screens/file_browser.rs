//! The file browser for opening a match record, choosing a card's picture, or exporting a file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use directories::UserDirs;
use egui::{Key, Ui, vec2};
use sealbound_net::Record;

use crate::library::{PICTURE_EXTENSIONS, has_extension};
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::loaded_replay::LoadedReplay;
use crate::window::route::Route;
use crate::window::screen::{Screen, Transition};
use crate::window::ui::{self, CheckMark, ListCell, Page, Press, VirtualList, theme};

const EXTENSION: &str = "record";
const ROW: f32 = 32.0;

enum Purpose {
    OpenRecord,
    ChoosePicture,
    Export(Vec<u8>),
}

pub(crate) struct FileBrowser {
    purpose: Purpose,
    folder: PathBuf,
    /// The folder's subfolders, each with a separator at the end, and then its fitting files.
    entries: Vec<String>,
    list: VirtualList,
    /// The name that an export has unless the player types another.
    default_name: String,
    /// A name in that folder, or a whole path.
    typed: String,
    /// The success or error message of the last attempt.
    outcome: Option<Result<String, String>>,
}

impl FileBrowser {
    pub(crate) fn open() -> Self {
        Self::new(Purpose::OpenRecord, String::new())
    }

    pub(crate) fn choose_picture() -> Self {
        Self::new(Purpose::ChoosePicture, String::new())
    }

    pub(crate) fn after_failure(message: String) -> Self {
        Self { outcome: Some(Err(message)), ..Self::open() }
    }

    pub(crate) fn export(record: &Record) -> Self {
        let name = format!("sealbound-{:.12}.{EXTENSION}", record.match_id().to_string());
        Self::export_file(name, record.to_bytes())
    }

    pub(crate) fn export_file(name: String, bytes: Vec<u8>) -> Self {
        Self::new(Purpose::Export(bytes), name)
    }

    fn list(&self) -> Vec<String> {
        match self.purpose {
            Purpose::ChoosePicture => list_folder(&self.folder, PICTURE_EXTENSIONS),
            _ => list_folder(&self.folder, &[extension_of(&self.default_name)]),
        }
    }

    fn new(purpose: Purpose, default_name: String) -> Self {
        let downloads_or_home = |dirs: UserDirs| {
            dirs.download_dir().filter(|it| it.is_dir()).unwrap_or(dirs.home_dir()).to_owned()
        };
        let folder = UserDirs::new().map_or_else(|| ".".into(), downloads_or_home);
        let (entries, list, typed) = (Vec::new(), VirtualList::default(), default_name.clone());
        let empty = Self { purpose, folder, entries, list, default_name, typed, outcome: None };
        Self { entries: empty.list(), ..empty }
    }

    fn enter(&mut self, folder: PathBuf) {
        if typed_path(&self.folder, &self.typed) == folder {
            self.typed.clone_from(&self.default_name);
        }
        (self.folder, self.outcome) = (folder, None);
        self.entries = self.list();
        self.list.set_cursor(0);
    }

    /// Goes into the folder at `path`, or opens or writes the file there.
    fn choose(&mut self, path: PathBuf, app: &mut AppState) -> Transition {
        if path.is_dir() {
            self.enter(path.components().collect());
            return Transition::Stay;
        }
        let next = match &self.purpose {
            Purpose::OpenRecord => LoadedReplay::open(&path)
                .map(|replay| Transition::Replace(Route::ReplayViewer(Box::new(replay))))
                .map_err(|error| error.explain(&path, app.locale)),
            Purpose::ChoosePicture => ui::import_picture(&path, app).map(|()| Transition::Pop),
            Purpose::Export(bytes) => {
                self.outcome = Some(self.write(path, bytes, app));
                self.entries = self.list();
                Ok(Transition::Stay)
            }
        };
        next.unwrap_or_else(|error| {
            self.outcome = Some(Err(error));
            Transition::Stay
        })
    }

    /// Gives the message of its success or failure.
    fn write(&self, path: PathBuf, bytes: &[u8], app: &AppState) -> Result<String, String> {
        let extension = extension_of(&self.default_name);
        let path = if has_extension(&path, &[extension]) {
            path
        } else {
            path.with_added_extension(extension)
        };
        let message = |id, detail: String| {
            let arguments =
                [("path", path.display().to_string().into()), ("detail", detail.into())];
            app.locale.format(id, &arguments)
        };
        match write_new(&path, bytes) {
            Ok(()) => Ok(message("picker-saved", String::new())),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                Err(message("picker-exists", String::new()))
            }
            Err(error) => Err(message("picker-unsaved", error.to_string())),
        }
    }

    fn listing(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        ui.set_height(250.0);
        let draw = |ui: &mut Ui, cell: ListCell| {
            let name = &self.entries[cell.index];
            automation::expose_rect(format_args!("picker.entry.{name}"), cell.rect);
            cell.item.say(ui, name);
            if cell.is_pointed {
                ui::highlight_row(ui, cell.rect);
            }
            let (corner, width) = (cell.rect.min + vec2(10.0, 4.0), cell.rect.width() - 20.0);
            ui::paint_line(ui, corner, width, name, theme::body(20.0), theme::INK);
        };
        let (index, press) =
            self.list.show(ui, "picker.list", (self.entries.len(), 1, ROW), draw)?;
        (press == Press::Primary).then(|| self.folder.join(&self.entries[index]))
    }
}

/// The path that `typed` names. Quotes are removed, as file managers add them to a copied path.
fn typed_path(folder: &Path, typed: &str) -> PathBuf {
    let path = Path::new(typed.trim().trim_matches(['"', '\'']));
    match (path.strip_prefix("~"), UserDirs::new()) {
        (Ok(rest), Some(dirs)) => dirs.home_dir().join(rest),
        _ => folder.join(path),
    }
}

/// That of the files which are listed and written.
fn extension_of(default_name: &str) -> &str {
    default_name.rsplit_once('.').map_or(EXTENSION, |(_, extension)| extension)
}

/// A folder that cannot be read is listed as empty; opening a file in it then names the cause.
fn list_folder(folder: &Path, extensions: &[&str]) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|entry| {
        let (name, path) = (entry.file_name().into_string().ok()?, entry.path());
        match (name.starts_with('.'), path.is_dir()) {
            (false, true) => Some(format!("{name}{MAIN_SEPARATOR}")),
            (false, false) if has_extension(&path, extensions) => Some(name),
            _ => None,
        }
    });
    let mut entries: Vec<_> = entries.collect();
    entries.sort_by_cached_key(|name| (!name.ends_with(MAIN_SEPARATOR), name.to_lowercase()));
    entries
}

/// Never replaces a file, and removes a partly written one.
fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    file.write_all(bytes)
        .and_then(|()| file.sync_all())
        .inspect_err(|_| drop(fs::remove_file(path)))
}

impl Screen for FileBrowser {
    fn name(&self) -> &'static str {
        "picker"
    }

    fn ui(&mut self, ui: &mut Ui, app: &mut AppState) -> Transition {
        let locale = app.locale;
        let is_export = matches!(self.purpose, Purpose::Export(_));
        let verb = if is_export { "picker-export" } else { "picker-open" };
        let title = locale.text(match self.purpose {
            Purpose::OpenRecord => "picker-open-title",
            Purpose::ChoosePicture => "picker-picture-title",
            _ if extension_of(&self.default_name) == EXTENSION => "picker-export-title",
            _ => verb,
        });
        let mut page = Page::open(ui, app, &title, vec2(900.0, 640.0));
        let (body, mut chosen) = (&mut page.body, None);
        body.horizontal(|ui| {
            if ui::button(ui, app, "picker-up").clicked() {
                chosen = self.folder.parent().map(Path::to_owned);
            }
            ui::truncated_line(ui, self.folder.display().to_string(), 20.0);
        });
        ui::tinted_box(body, theme::SEPIA, |ui| chosen = self.listing(ui).or(chosen.take()));
        let hint = if !is_export && ui::can_drop_files(body) {
            locale.text("picker-drop-hint")
        } else {
            locale.text(&format!("{verb}-hint"))
        };
        let field = ui::text_field(&mut self.typed, hint);
        let field = ui::register(body.add(field.desired_width(f32::INFINITY)), app, "picker-name");
        let is_entered = field.lost_focus() && body.input(|input| input.key_pressed(Key::Enter));
        ui::focus_by_default(&field);
        ui::select_on_focus(&field);
        match &self.outcome {
            Some(Ok(success)) => {
                automation::expose("saved", || success.as_str());
                ui::checklist_item(body, CheckMark::Passed, success);
            }
            Some(Err(error)) => ui::error_box(body, error),
            None if self.entries.iter().all(|name| name.ends_with(MAIN_SEPARATOR)) => {
                match self.purpose {
                    Purpose::OpenRecord => ui::hint(body, locale.text("picker-open-empty")),
                    Purpose::ChoosePicture => ui::hint(body, locale.text("picker-picture-empty")),
                    Purpose::Export(_) => {}
                }
            }
            None => {}
        }
        let go = |ui: &mut Ui| ui::primary_button(ui, app, verb).clicked();
        if page.footer.add_enabled_ui(!self.typed.trim().is_empty(), go).inner || is_entered {
            chosen = Some(typed_path(&self.folder, &self.typed));
        }
        if page.back(app, "page-back") {
            return Transition::Pop;
        }
        let dropped = ui::dropped_file(ui).filter(|_| !is_export);
        chosen.or(dropped).map_or(Transition::Stay, |path| self.choose(path, app))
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
        assert_eq!(
            list_folder(folder.path(), &[EXTENSION]),
            [format!("z{MAIN_SEPARATOR}"), "a.record".to_owned()]
        );
    }

    #[test]
    fn a_path_may_be_quoted_or_start_at_home() {
        let (folder, home) = (Path::new("games"), UserDirs::new().unwrap().home_dir().to_owned());
        assert_eq!(typed_path(folder, " 'last night.record'\n"), folder.join("last night.record"));
        assert_eq!(typed_path(folder, "~/a.record"), home.join("a.record"));
    }
}
