//! Sealed matches between peers in memory: honest, dishonest, crashing and drifting.
#![cfg(test)]

mod adversary;
mod adversary_match;
mod adversary_series;
mod bad_input;
mod cheats;
mod cli;
mod crashes;
mod desyncs;
mod endings;
mod fairness;
mod hidden_cards;
mod honest_match;
mod honest_play;
mod pools;
mod released_records;
mod second_verifier;
mod series;
mod setup;
mod slow_cards;
mod spectators;
mod vectors;
mod version_1_faults;
mod wire;
