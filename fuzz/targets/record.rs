//! Record files, whole and as a spectator gets them. No seed has a broken rule, so no mutation of
//! one may be judged a violation.
#![no_main]

use sealbound_net::{Record, Spectator, Verdict};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut spectator = Spectator::default();
    if bytes.chunks(1500).all(|piece| spectator.receive(piece).is_ok()) {
        assert_ne!(spectator.report().map(|report| report.verdict), Some(Verdict::Violation));
    }
    let Ok(record) = Record::from_bytes(bytes) else { return };
    let Ok(report) = record.judge() else { return };
    assert_ne!(report.verdict, Verdict::Violation);
    if report.verdict == Verdict::Desync {
        record.desync().unwrap().unwrap().files();
    }
});
