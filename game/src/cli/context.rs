//! The profile and the library, opened for a command.

use sealbound_rules::RulesVersion;

use super::{CliResult, Options, Output};
use crate::library::Library;
use crate::profile::Profile;

pub(super) struct Context {
    pub(super) profile: Profile,
    pub(super) library: Library,
}

impl Context {
    /// Says on standard error which of the profile's cards are left out, and why.
    pub(super) fn open(options: &Options, output: Output) -> CliResult<Self> {
        Self::open_for(RulesVersion::LATEST, options, output)
    }

    /// The same, with the shipped cards and decks that were made for `rules`.
    pub(super) fn open_for(
        rules: RulesVersion,
        options: &Options,
        output: Output,
    ) -> CliResult<Self> {
        let context = Self::load(rules, options)?;
        let library = &context.library;
        for error in library.misplaced_extra_files().iter().chain(library.skipped_files()) {
            output.note(format_args!("sealbound: some of your cards are left out: {error}"));
        }
        Ok(context)
    }

    pub(super) fn open_quietly(options: &Options) -> CliResult<Self> {
        Self::load(RulesVersion::LATEST, options)
    }

    fn load(rules: RulesVersion, options: &Options) -> CliResult<Self> {
        let profile = Profile::open(options.data_dir.as_deref())?;
        Ok(Self { library: Library::open_for(rules, options.cards.as_deref(), &profile)?, profile })
    }
}
