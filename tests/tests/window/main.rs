//! The real window under Xvfb, driven with a real mouse, keyboard and clipboard.
#![cfg(target_os = "linux")]

mod desktop;
mod player;
mod shell;
