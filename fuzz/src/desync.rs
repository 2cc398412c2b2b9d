//! A desync in which the host's state can be replaced.

use std::sync::LazyLock;

use sealbound_net::{Desync, Handshake, Output, Peer};
use sealbound_rules::{RulesVersion, Seat};

use crate::{entrant, identity};

/// The host's first frame, with a wrong hash, and the JSON of its state.
static DRIFTED: LazyLock<(Vec<u8>, Vec<u8>)> = LazyLock::new(|| {
    let [mut host, mut guest] = Seat::BOTH.map(peer);
    host.drift(0);
    let frame = first_sent(&mut host);
    guest.receive(&frame).unwrap();
    host.receive(&first_sent(&mut guest)).unwrap();
    let state = first_sent(&mut host);
    (frame, state[5..].to_vec())
});

/// It speaks protocol 1, whose states are read as protocol 2's are but need no signature.
fn peer(seat: Seat) -> Peer {
    let handshake = |seat| Handshake::with_rules(RulesVersion::LATEST, entrant(seat)).unwrap();
    handshake(seat).finish(&handshake(seat.other()).hello(), identity().public_key()).unwrap()
}

fn first_sent(peer: &mut Peer) -> Vec<u8> {
    let message = |output| if let Output::Send(bytes) = output { Some(bytes) } else { None };
    std::iter::from_fn(|| peer.poll()).find_map(message).unwrap()
}

/// The guest's report, once `text` has replaced `length` bytes of the host's state from `at`.
pub fn report_with_state_changed(at: usize, length: usize, text: &str) -> Desync {
    let (frame, real) = &*DRIFTED;
    let at = at % real.len();
    let json = [&real[..at], text.as_bytes(), &real[real.len().min(at + length)..]].concat();
    let message = [[4, 0, 251].as_slice(), &(json.len() as u16).to_le_bytes(), &json].concat();

    let mut guest = peer(Seat::Guest);
    guest.receive(frame).unwrap();
    let _ = guest.receive(&message);
    guest.desync().unwrap()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hosts_state_reaches_the_report() {
        assert_eq!(report_with_state_changed(0, 0, "").fields.len(), 1);
        assert_eq!(report_with_state_changed(0, 1, "?").fields.len(), 0);
    }
}
