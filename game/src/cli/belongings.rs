//! The profile and the library, opened for a command.

use std::error::Error;

use super::{Options, Output};
use crate::library::Library;
use crate::profile::Profile;

pub(super) struct Belongings {
    pub(super) profile: Profile,
    pub(super) library: Library,
}

impl Belongings {
    /// Says on standard error which of the profile's cards are left out, and why.
    pub(super) fn open(options: &Options, output: Output) -> Result<Self, Box<dyn Error>> {
        let belongings = Self::open_quietly(options)?;
        for error in belongings.library.left_out() {
            output.note(format_args!("sealbound: some of your cards are left out: {error}"));
        }
        Ok(belongings)
    }

    pub(super) fn open_quietly(options: &Options) -> Result<Self, Box<dyn Error>> {
        let profile = Profile::open(options.data_dir.as_deref())?;
        Ok(Self { library: Library::open(options.cards.as_deref(), &profile)?, profile })
    }
}
