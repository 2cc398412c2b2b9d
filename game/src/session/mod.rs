//! A match against another player, from connecting to the verdict.
