//! The unsigned messages of a link and of a room: whatever is read is written back as the same.
#![no_main]

use sealbound_net::control::Envelope;
use sealbound_net::control::room::RoomMessage;

libfuzzer_sys::fuzz_target!(|json: &[u8]| {
    if let Some(message) = RoomMessage::from_json(json) {
        assert_eq!(RoomMessage::from_json(&message.to_json()), Some(message));
    }
    if let Ok(control) = Envelope::from_bytes(&[&[0], json].concat()) {
        // Written with every field, a message at the size limit may be over it.
        if let Ok(again) = Envelope::from_bytes(&control.to_bytes()) {
            assert_eq!(again, control);
        }
    }
});
