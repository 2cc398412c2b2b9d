//! The folders `tests/fixtures/VERSION`, which hold what each release wrote.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

/// What a running game leaves in a profile, and no player would carry to another computer.
const TRANSIENT: [&str; 4] = ["locks", "sealbound.log", "probe.json", "profile.sqlite-journal"];

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures")
}

/// Whether this run pins the current version, which `SEALBOUND_KEEP=1` asks for.
pub fn is_pinning() -> bool {
    std::env::var_os("SEALBOUND_KEEP").is_some()
}

/// Where to write the fixture `name`, if this run [pins](is_pinning) it. None is ever replaced.
pub fn to_write(name: &str) -> Option<PathBuf> {
    let path = root().join(env!("CARGO_PKG_VERSION")).join(name);
    (is_pinning() && !path.exists()).then(|| {
        fs::create_dir_all(path.parent().expect("it is in a folder")).expect("it can be made");
        path
    })
}

/// The fixture `name` of each release that has it. The current version must.
#[track_caller]
pub fn of_each_release(name: &str) -> Vec<PathBuf> {
    let current = root().join(env!("CARGO_PKG_VERSION")).join(name);
    assert!(current.exists(), "{} is missing", current.display());
    let releases = fs::read_dir(root()).expect("the fixtures exist");
    let paths = releases.map(|release| release.expect("they can be listed").path().join(name));
    paths.filter(|path| path.exists()).collect()
}

/// Copies what is stored in a profile.
pub fn copy_profile(from: &Path, to: &Path) {
    for entry in fs::read_dir(from).expect("the profile exists") {
        let path = entry.expect("it can be listed").path();
        let name = path.file_name().expect("an entry has a name");
        let is_lock = path.extension().is_some_and(|extension| extension == "lock");
        if is_lock || TRANSIENT.iter().any(|transient| name == *transient) {
            continue;
        }
        if path.is_dir() {
            copy_profile(&path, &to.join(name));
        } else {
            let bytes = fs::read(&path).expect("it can be read");
            let copied = fs::create_dir_all(to).and_then(|()| fs::write(to.join(name), bytes));
            copied.expect("it can be written");
        }
    }
}

/// A temporary copy of a profile.
pub fn copy_of(profile: &Path) -> TempDir {
    let folder = TempDir::new().expect("a temporary folder can be made");
    copy_profile(profile, folder.path());
    folder
}
