//! Keeps other people's input from forging or flooding the log.
//!
//! No line at any level may hold a secret, an entry token or a hidden card, so messages are logged
//! by kind and size alone.

use std::fmt;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::control::RateLimit;

const MAX_TEXT_BYTES: usize = 256;
/// The lines that one statement may log at once.
const BURST: u32 = 10;
/// After a burst, a statement may log one line in this time.
const INTERVAL: Duration = Duration::from_secs(30);

/// Text or an error that another machine can influence. Logged with `?`, it is escaped and cut.
pub(crate) struct Untrusted<T>(pub(crate) T);

impl<T: fmt::Display> fmt::Debug for Untrusted<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.0.to_string();
        fmt::Debug::fmt(&text[..text.floor_char_boundary(MAX_TEXT_BYTES)], f)
    }
}

/// Logs a line that another machine can cause again and again, at a limited rate.
///
/// The first argument names a [`tracing::Level`], and the rest are as for [`tracing::event!`]. The
/// first line after some were dropped gives their number as `skipped`.
macro_rules! rate_limited {
    ($level:ident, $($line:tt)+) => {{
        static LIMIT: $crate::logging::LineLimit = $crate::logging::LineLimit::new();
        if tracing::event_enabled!(tracing::Level::$level)
            && let Some(skipped) = LIMIT.allow(std::time::Instant::now())
        {
            let skipped = std::num::NonZeroU64::new(skipped);
            tracing::event!(tracing::Level::$level, skipped, $($line)+);
        }
    }};
}
pub(crate) use rate_limited;

/// The rate limit of one logging statement.
pub(crate) struct LineLimit(Mutex<State>);

struct State {
    /// Made at the first line, since a static cannot read the clock.
    rate: Option<RateLimit>,
    skipped: u64,
}

impl LineLimit {
    pub(crate) const fn new() -> Self {
        Self(Mutex::new(State { rate: None, skipped: 0 }))
    }

    /// If a line may be logged `now`, gives the number that were dropped since the last one.
    pub(crate) fn allow(&self, now: Instant) -> Option<u64> {
        let mut state = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if !state.rate.get_or_insert_with(|| RateLimit::new(BURST, INTERVAL, now)).allows(now) {
            state.skipped += 1;
            return None;
        }
        Some(std::mem::take(&mut state.skipped))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn after_a_burst_one_line_passes_in_each_interval_and_counts_the_dropped_ones() {
        let (limit, start) = (LineLimit::new(), Instant::now());
        let passing = |now| (0..100).filter_map(|_| limit.allow(now)).collect::<Vec<_>>();
        assert_eq!(passing(start), [0; BURST as usize]);
        assert_eq!(passing(start + INTERVAL), [u64::from(100 - BURST)]);
        assert_eq!(passing(start + 1_000 * INTERVAL).len(), BURST as usize);
    }

    #[test]
    fn untrusted_text_is_escaped_and_cut() {
        assert_eq!(format!("{:?}", Untrusted("a\n\u{1b}[2J")), r#""a\n\u{1b}[2J""#);
        let long = format!("{:?}", Untrusted("好".repeat(1_000)));
        assert_eq!(long, format!("\"{}\"", "好".repeat(MAX_TEXT_BYTES / 3)));
    }
}
