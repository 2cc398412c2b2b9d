//! Invites, addresses and reply codes.
#![no_main]

use sealbound_net::link::{Destination, ReplyCode};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = text.parse::<Destination>();
    let _ = text.parse::<ReplyCode>();
});
