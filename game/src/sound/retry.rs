//! When to try again to open the sound device.

use std::time::{Duration, Instant};

const SHORTEST_PAUSE: Duration = Duration::from_millis(500);
/// The pauses double, so these attempts take about half a minute.
const TIMED_ATTEMPTS: u32 = 7;
/// A device that fails sooner than this counts as a failed attempt.
const STABLE_AFTER: Duration = Duration::from_secs(5);

/// A few attempts come by the clock. Later ones wait for a sound, so a game at rest does nothing.
#[derive(Default)]
pub(super) struct Retry {
    attempts: u32,
    last_attempt: Option<Instant>,
}

impl Retry {
    pub(super) fn note_attempt(&mut self, now: Instant) {
        self.attempts = self.attempts.saturating_add(1);
        self.last_attempt = Some(now);
    }

    pub(super) fn is_first_attempt(&self) -> bool {
        self.attempts == 0
    }

    /// The device of the last attempt has stopped.
    pub(super) fn note_failure(&mut self, now: Instant) {
        if self.last_attempt.is_some_and(|opened| now - opened >= STABLE_AFTER) {
            *self = Self::default();
        }
    }

    /// The time until the next attempt by the clock, if one is left.
    pub(super) fn pause(&self, now: Instant) -> Option<Duration> {
        let Some(last) = self.last_attempt else { return Some(Duration::ZERO) };
        (self.attempts < TIMED_ATTEMPTS)
            .then(|| (SHORTEST_PAUSE * (1 << (self.attempts - 1))).saturating_sub(now - last))
    }

    /// Whether a sound may cause an attempt now.
    pub(super) fn allows_attempt(&self, now: Instant) -> bool {
        self.last_attempt.is_none_or(|last| now - last >= SHORTEST_PAUSE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pauses_double_and_end_even_if_each_device_opens_and_fails() {
        let (mut retry, mut now, mut pauses) = (Retry::default(), Instant::now(), Vec::new());
        while let Some(pause) = retry.pause(now) {
            pauses.push(pause.as_millis());
            now += pause;
            retry.note_attempt(now);
            retry.note_failure(now);
        }
        assert_eq!(pauses, [0, 500, 1_000, 2_000, 4_000, 8_000, 16_000]);
        assert!(!retry.allows_attempt(now));
        assert!(retry.allows_attempt(now + SHORTEST_PAUSE));
    }

    #[test]
    fn a_device_that_worked_is_opened_again_at_once() {
        let (mut retry, now) = (Retry::default(), Instant::now());
        (0..TIMED_ATTEMPTS).for_each(|_| retry.note_attempt(now));
        retry.note_failure(now + STABLE_AFTER);
        assert_eq!(retry.pause(now + STABLE_AFTER), Some(Duration::ZERO));
    }
}
