//! The state that the other side sends after a desync, and the report made from it.
#![no_main]

use sealbound_fuzz::report_with_state_changed;
use sealbound_rules::Seat;

// Each input replaces a byte range of the real state, which keeps most of them close to valid.
libfuzzer_sys::fuzz_target!(|input: (u16, u8, &str)| {
    let (at, length, text) = input;
    let desync = report_with_state_changed(at.into(), length.into(), text);
    assert_eq!(desync.replay_agrees_with, Some(Seat::Guest));
    desync.files();
});
