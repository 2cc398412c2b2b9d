//! Tells a player who has no terminal why the window did not open, or stopped.

use std::io::{self, IsTerminal};

use sealbound_rules::Language;

use super::error::WindowError;
use crate::locale::{self, Locale};

const TITLE: &str = "Sealbound";

pub(super) fn show_unless_in_terminal(error: &WindowError, language: Option<Language>) {
    let is_in_terminal = io::stdin().is_terminal() || io::stderr().is_terminal();
    if is_in_terminal || matches!(error, WindowError::NoDisplay) {
        return;
    }
    let locale = Locale::new(language.unwrap_or_else(locale::system_language));
    show(&match error {
        WindowError::NoDriver => locale.text("failure-no-driver"),
        _ => locale.format("failure-other", &[("reason", error.to_string().into())]),
    });
}

#[cfg(any(windows, target_os = "macos"))]
fn show(text: &str) {
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
    dialog.set_title(TITLE).set_description(text).show();
}

/// Starts the first dialog program that is installed. It outlives the game, so no script waits.
#[cfg(not(any(windows, target_os = "macos")))]
fn show(text: &str) {
    use std::process::{Command, Stdio};

    let programs: [(&str, &[&str]); 3] = [
        ("zenity", &["--error", "--no-markup", "--title", TITLE, "--text"]),
        ("kdialog", &["--title", TITLE, "--error"]),
        ("xmessage", &["-center", "-geometry", "600x160", "-xrm", "*wrap: word", "-title", TITLE]),
    ];
    for (program, flags) in programs {
        let mut dialog = Command::new(program);
        dialog.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        if dialog.args(flags).arg(text).spawn().is_ok() {
            return;
        }
    }
}
