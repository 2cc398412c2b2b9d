//! What the tests of whole matches, network faults and real windows share.

#[cfg(target_os = "linux")]
pub mod lab;
mod process;
pub mod window;

pub use process::{Exit, Running, executable};

/// `slice` in an ordinary run, and `full` when `SEALBOUND_FULL` is set.
pub fn scaled<T>(slice: T, full: T) -> T {
    if std::env::var_os("SEALBOUND_FULL").is_some() { full } else { slice }
}
