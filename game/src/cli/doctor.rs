//! `sealbound doctor`.

use serde_json::json;

use super::{Options, Output, Status};
use crate::doctor::{self, Caller};

pub(super) fn run(options: &Options, output: Output) -> Status {
    let mut status = Status::Success;
    for check in doctor::checks(options.data_dir.as_deref(), Caller::Terminal) {
        let ok = check.finding.is_ok();
        let fields = json!({ "name": check.subject.name(), "ok": ok, "message": check.message() });
        output.event("check", fields, &check);
        if !ok {
            status = Status::Failed;
        }
    }
    status
}
