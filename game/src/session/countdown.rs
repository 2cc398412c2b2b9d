//! A time limit that stands still while nothing is due.

use std::time::Duration;

use tokio::time::Instant;

/// Counts the time spent on one thing, such as a turn, over any number of pauses.
pub(super) struct Countdown<K> {
    /// What is being timed, and the time that it had taken at the last pause.
    spent: Option<(K, Duration)>,
    running_since: Option<Instant>,
    deadline: Option<Instant>,
}

impl<K> Default for Countdown<K> {
    fn default() -> Self {
        Self { spent: None, running_since: None, deadline: None }
    }
}

impl<K: PartialEq> Countdown<K> {
    /// Takes what is due now, with its limit, or `None` to pause. Gives whether the deadline moved.
    pub(super) fn update(&mut self, due: Option<(K, Duration)>, now: Instant) -> bool {
        let before = self.deadline;
        match (due, &mut self.spent) {
            (None, spent) => {
                if let (Some(since), Some((_, spent))) = (self.running_since.take(), spent) {
                    *spent += now - since;
                }
                self.deadline = None;
            }
            (Some((key, limit)), Some((timed, spent))) if key == *timed => {
                let since = *self.running_since.get_or_insert(now);
                self.deadline = since.checked_add(limit.saturating_sub(*spent));
            }
            (Some((key, limit)), _) => {
                (self.spent, self.running_since) = (Some((key, Duration::ZERO)), Some(now));
                self.deadline = now.checked_add(limit);
            }
        }
        self.deadline != before
    }

    /// When the time is up, if it is running.
    pub(super) fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    pub(super) fn has_run_out(&self, now: Instant) -> bool {
        self.deadline.is_some_and(|deadline| deadline <= now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_spans_a_turn_and_stands_still_while_nothing_is_due() {
        let (mut countdown, start) = (Countdown::default(), Instant::now());
        let mut ends_at = |second, turn: Option<u8>| {
            let due = turn.map(|turn| (turn, Duration::from_secs(60)));
            countdown.update(due, start + Duration::from_secs(second));
            countdown.deadline().map(|end| (end - start).as_secs())
        };
        assert_eq!(ends_at(0, Some(1)), Some(60));
        assert_eq!(ends_at(20, Some(1)), Some(60));
        assert_eq!(ends_at(30, None), None);
        assert_eq!(ends_at(100, Some(1)), Some(130));
        assert_eq!(ends_at(110, Some(3)), Some(170));
    }
}
