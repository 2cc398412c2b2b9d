//! Chat and emotes, and how often a player may use them.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::text::one_line;

pub(crate) const MAX_CHAT_CHARS: usize = 200;

/// After a burst, a player may say one thing in this time.
const REMARK_EVERY: Duration = Duration::from_secs(2);
const OWN_BURST: u32 = 5;
/// Twice as many, because a slow link delivers remarks in bunches.
const OPPONENT_BURST: u32 = 2 * OWN_BURST;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Remark {
    Text(String),
    Emote(Emote),
}

/// A stock phrase, which each player reads in their own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Emote {
    Hello,
    WellPlayed,
    Thanks,
    Wow,
    Oops,
    Thinking,
}

impl Emote {
    pub(crate) const ALL: [Self; 6] =
        [Self::Hello, Self::WellPlayed, Self::Thanks, Self::Wow, Self::Oops, Self::Thinking];
}

/// Decides which remarks pass, in each direction.
pub(super) struct Chat {
    pub(super) muted: bool,
    own: RateLimit,
    opponent: RateLimit,
}

impl Chat {
    pub(super) fn new(now: Instant) -> Self {
        let limit = |burst| RateLimit { burst, paid_until: now };
        Self { muted: false, own: limit(OWN_BURST), opponent: limit(OPPONENT_BURST) }
    }

    pub(super) fn outgoing(&mut self, remark: Remark, now: Instant) -> Option<Remark> {
        self.own.allows(now).then(|| remark.tidied())
    }

    pub(super) fn incoming(&mut self, remark: Remark, now: Instant) -> Option<Remark> {
        (!self.muted && self.opponent.allows(now)).then(|| remark.tidied())
    }
}

impl Remark {
    fn tidied(self) -> Self {
        match self {
            Self::Text(text) => Self::Text(one_line(&text, MAX_CHAT_CHARS)),
            emote => emote,
        }
    }
}

struct RateLimit {
    burst: u32,
    /// Each remark moves this on by [`REMARK_EVERY`].
    paid_until: Instant,
}

impl RateLimit {
    fn allows(&mut self, now: Instant) -> bool {
        let next = self.paid_until.max(now) + REMARK_EVERY;
        let allowed = next <= now + REMARK_EVERY * self.burst;
        if allowed {
            self.paid_until = next;
        }
        allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HELLO: Remark = Remark::Emote(Emote::Hello);

    #[test]
    fn a_burst_passes_and_then_one_remark_every_two_seconds() {
        let start = Instant::now();
        let mut chat = Chat::new(start);
        let mut sent_at = |seconds| {
            let now = start + Duration::from_secs(seconds);
            (0..100).filter_map(|_| chat.outgoing(HELLO, now)).count()
        };
        assert_eq!([0, 1, 2, 6, 600].map(&mut sent_at), [5, 0, 1, 2, 5]);
    }

    #[test]
    fn a_flood_is_cut_off_and_mute_hides_all() {
        let now = Instant::now();
        let mut chat = Chat::new(now);
        chat.muted = true;
        assert_eq!(chat.incoming(HELLO, now), None);
        chat.muted = false;
        assert_eq!((0..100).filter_map(|_| chat.incoming(HELLO, now)).count(), 10);
    }

    #[test]
    fn a_long_line_is_cut() {
        assert_eq!(
            Remark::Text("好".repeat(999)).tidied(),
            Remark::Text("好".repeat(MAX_CHAT_CHARS))
        );
    }
}
