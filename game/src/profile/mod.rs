//! What a player keeps between runs.
