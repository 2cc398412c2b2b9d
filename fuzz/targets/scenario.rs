//! Scenario files, read and run.
#![no_main]

use sealbound_fuzz::CARDS;
use sealbound_rules::scenario::Scenario;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(scenario) = Scenario::parse(text, &CARDS) {
        scenario.cases().iter().for_each(|case| drop(case.run()));
    }
});
