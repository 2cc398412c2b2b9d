//! The real window under Xvfb, driven with a real mouse, keyboard and clipboard.
#![cfg(target_os = "linux")]

mod kept;
mod online;
mod shell;
mod study;
mod table;
mod workshop;
