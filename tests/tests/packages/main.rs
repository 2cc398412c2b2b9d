//! The downloads that `scripts/dist` builds. Each test names the script that runs it.
#![cfg(test)]

#[cfg(target_os = "linux")]
mod desktop_entries;
mod installed;
mod playing;
#[cfg(target_os = "linux")]
mod samples;
#[cfg(target_os = "linux")]
mod windows_downloads;
#[cfg(target_os = "linux")]
mod wine;
