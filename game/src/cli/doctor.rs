//! `sealbound doctor`.

use serde_json::json;

use super::internet_flags::InternetFlags;
use super::{Options, Output, Status};
use crate::doctor::{self, Caller};
use crate::profile::Profile;
use crate::settings::SettingsFile;

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    internet: InternetFlags,
}

pub(super) fn run(arguments: Arguments, options: &Options, output: Output) -> Status {
    let data_dir = options.data_dir.as_deref();
    // The check of the profile reports settings that cannot be read.
    let settings = Profile::locate(data_dir).map(|profile| SettingsFile::open(profile.dir()).1);
    let servers = arguments.internet.internet_play(&settings.unwrap_or_default());
    let internet_checks = servers.iter().flat_map(doctor::internet_checks);

    let mut status = Status::Success;
    for check in doctor::checks(data_dir, Caller::Terminal).chain(internet_checks) {
        let ok = check.finding.is_ok();
        let fields = json!({ "name": check.subject.name(), "ok": ok, "message": check.message() });
        output.event("check", fields, &check);
        if !ok {
            status = Status::Failed;
        }
    }
    status
}
