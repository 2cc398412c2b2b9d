//! What each release's games are played with, what they must use, and their digests.

use std::fs;
use std::path::{Path, PathBuf};

use sealbound_rules::RulesVersion;

/// A release that added a version of the rules. Its lists name only what it added to the last.
pub(crate) struct Release {
    /// Its folder in `tests/fixtures`.
    name: &'static str,
    pub(crate) rules: RulesVersion,
    pub(crate) card_set_digest: &'static str,
    pub(crate) games_digest: &'static str,
    pub(crate) effects: &'static str,
    pub(crate) triggers: &'static str,
    pub(crate) keywords_and_statuses: &'static str,
    pub(crate) kinds_of_event: usize,
    /// Earlier probes that enchant nothing under its rules, and whose part it probes in another way.
    pub(crate) replaced_probes: &'static str,
}

pub(crate) const RELEASES: [Release; 2] = [
    Release {
        name: "0.1.0",
        rules: RulesVersion::V1,
        card_set_digest: "01920c6c5e4471ea0ddd867291ddf1ac5a3302cc5c640ebfcff55591cd1aab62",
        games_digest: "48654e46add495cd4aa43b7b42183aff9bc0ccf5b0be444d53815d9c18582b7e",
        effects: "damage split_damage heal armor destroy enchant silence hasten transform return \
            steal copy summon equip create shuffle_in draw mill discard reveal change_cost pick \
            search show mana cost_rule counter redirect",
        triggers: "played death tempo turn_start turn_end round_end drew armor_gained seal_set \
            power_used attacks damaged deals_damage healed card_played summoned died seal_broken \
            discarded",
        keywords_and_statuses: "taunt charge rush shield windfury stealth lifesteal poison flying \
            first_strike trample battlecry deathrattle overload spell_damage tempo choose_one \
            frozen silenced burning asleep doomed immune pacified",
        kinds_of_event: 41,
        replaced_probes: "",
    },
    Release {
        name: "0.2.0",
        rules: RulesVersion::V2,
        card_set_digest: "6fc2945668d38264f2d94fb1ae68f5b1b06949dec7caff07245cc9651cd67f12",
        games_digest: "47b34146005c12bca7d513f3df2d4c721060081410d82988b004de15edb95851",
        effects: "borrow deploy set call take_back wax roll recall",
        triggers: "unveil called right_call wrong_call card_unveiled",
        keywords_and_statuses: "unveil called borrowed minions_only",
        kinds_of_event: 4,
        replaced_probes: "enchant_set_hero_health",
    },
];

impl Release {
    /// The releases up to and including this one.
    pub(crate) fn with_earlier(&self) -> impl Iterator<Item = &'static Self> {
        RELEASES.iter().filter(|release| release.rules <= self.rules)
    }

    /// The text of each of its frozen files in `folder`, in order of name.
    pub(crate) fn files(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.fixture(folder)).expect("the folder exists");
        let mut paths: Vec<_> = entries.map(|it| it.expect("it can be listed").path()).collect();
        paths.sort();
        paths.iter().map(|path| read(path)).collect()
    }

    /// The text of its file of probes, and of each earlier release's.
    pub(crate) fn probe_files(&self) -> Vec<String> {
        self.with_earlier().map(|release| read(&release.fixture("probes.json"))).collect()
    }

    fn fixture(&self, name: &str) -> PathBuf {
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures");
        fixtures.join(self.name).join("rules").join(name)
    }
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}
