//! The window.

mod screens;
mod table;

pub(crate) fn open(_options: &crate::cli::Options) -> Result<(), Box<dyn std::error::Error>> {
    Err("this build has no window".into())
}
