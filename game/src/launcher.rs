//! `sealbound-window.exe`: starts the `sealbound.exe` beside it with no console window.
//!
//! Windows marks an executable either for the console or for windows, and a terminal neither waits
//! for the second kind nor reads its output. So the game is the first kind, and this is the second.
#![windows_subsystem = "windows"]

use std::process::{Command, ExitCode, ExitStatus, Stdio};
use std::{env, io};

fn main() -> ExitCode {
    match run_game() {
        Ok(status) if status.success() => ExitCode::SUCCESS,
        Ok(_) => ExitCode::FAILURE,
        Err(error) => {
            report(&error);
            ExitCode::FAILURE
        }
    }
}

fn run_game() -> io::Result<ExitStatus> {
    let name = format!("sealbound{}", env::consts::EXE_SUFFIX);
    let mut game = Command::new(env::current_exe()?.with_file_name(name));
    game.args(env::args_os().skip(1));
    game.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut game, CREATE_NO_WINDOW);
    }
    game.status()
}

/// The text is in both languages, as the translations are in the executable that is missing.
fn report(error: &io::Error) {
    let text = format!(
        "Cannot start sealbound.exe, which must be in the same folder. Unpack the whole zip first.\n\
         无法启动 sealbound.exe，它必须位于同一文件夹中。请先解压整个压缩包。\n\n{error}"
    );
    #[cfg(windows)]
    rfd::MessageDialog::new().set_title("Sealbound").set_description(text).show();
    #[cfg(not(windows))]
    eprintln!("{text}");
}
