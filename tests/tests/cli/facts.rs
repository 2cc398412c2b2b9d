//! Collects what commands print, to compare it with what each release printed.

use std::collections::BTreeSet;

use sealbound_tests::{Exit, Running, fixtures, released_cli};

use crate::work_dir::WorkDir;

/// What commands printed and how they ended, as one fact a line.
#[derive(Default)]
pub(crate) struct Facts(BTreeSet<String>);

impl Facts {
    /// Runs a command line whose words hold no spaces.
    pub(crate) fn run(&mut self, dir: &WorkDir, line: &str) -> Exit {
        let words: Vec<_> = line.split(' ').collect();
        let exit = dir.run(&words);
        self.add(words[0], line, &exit);
        exit
    }

    /// Waits for `host`, `join` or `resume`. They count as one command, since which side sees a
    /// lost link depends on timing.
    pub(crate) fn finish(&mut self, case: &str, player: Running) {
        self.add("a match", case, &player.finish());
    }

    pub(crate) fn add(&mut self, command: &str, case: &str, exit: &Exit) {
        self.0.insert(format!("{case}: exits with {}", exit.status.unwrap()));
        for seen in exit.events.iter().map(released_cli::check_event) {
            let is_listed = seen.added.is_empty();
            assert!(is_listed || !fixtures::is_pinning(), "events.txt lacks {:?}", seen.added);
            self.0.extend(seen.released.iter().map(|field| format!("{command}: prints {field}")));
        }
    }

    #[track_caller]
    pub(crate) fn assert_hold(self, file: &str) {
        released_cli::assert_facts_hold(file, &self.0);
    }
}
