//! The release, and the system that it runs on.

use std::env::consts::{ARCH, OS};
use std::fs;

use super::Finding;

pub(super) fn check() -> Finding {
    let distribution = distribution().map(|name| format!(", {name}")).unwrap_or_default();
    let release = env!("CARGO_PKG_VERSION");
    Finding::System(format!("Sealbound {release}, {OS} {ARCH}{distribution}"))
}

fn distribution() -> Option<String> {
    let fields = fs::read_to_string("/etc/os-release").ok()?;
    let name = fields.lines().find_map(|line| line.strip_prefix("PRETTY_NAME="))?;
    Some(name.trim_matches('"').to_owned())
}
