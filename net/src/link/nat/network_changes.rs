//! Notices that the computer has changed its network or has slept.

use std::net::SocketAddr;
use std::time::{Duration, SystemTime};

use tokio::time::sleep;

use crate::link::interfaces::{self, Route};
use crate::logging::rate_limited;

const LOOK_EVERY: Duration = Duration::from_secs(1);
/// A longer gap between two looks means that the computer slept.
const LONGEST_GAP: Duration = Duration::from_secs(5);

/// Watches the network of one socket.
pub(super) struct NetworkChanges {
    bound: SocketAddr,
    last: Snapshot,
}

struct Snapshot {
    addresses: Vec<SocketAddr>,
    route: Option<Route>,
    /// By the wall clock, since the clock of timers stops in sleep on most systems.
    taken: SystemTime,
}

impl NetworkChanges {
    pub(super) fn new(bound: SocketAddr) -> Self {
        Self { bound, last: Snapshot::take(bound) }
    }

    /// Waits until what the router and STUN have said may be out of date.
    pub(super) async fn next(&mut self) {
        loop {
            sleep(LOOK_EVERY).await;
            let before = std::mem::replace(&mut self.last, Snapshot::take(self.bound));
            if let Some(cause) = self.last.change_since(&before) {
                return rate_limited!(DEBUG, cause, "asking the router and STUN again");
            }
        }
    }
}

impl Snapshot {
    fn take(bound: SocketAddr) -> Self {
        let (addresses, route) = (interfaces::addresses_of(bound), Route::of(bound));
        Self { addresses, route, taken: SystemTime::now() }
    }

    fn change_since(&self, before: &Self) -> Option<&'static str> {
        if self.addresses != before.addresses || self.route != before.route {
            return Some("the network changed");
        }
        let gap = self.taken.duration_since(before.taken).unwrap_or_default();
        (gap > LONGEST_GAP).then_some("the computer slept")
    }
}
