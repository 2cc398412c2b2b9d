//! Hash logs: one that is read is written back to the same log.
#![no_main]

use sealbound_net::{HashLog, LogDifference};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(log) = text.parse::<HashLog>() else { return };
    if let Ok(again) = log.to_string().parse::<HashLog>() {
        assert!(matches!(log.compare(&again), LogDifference::None { .. }));
    }
});
