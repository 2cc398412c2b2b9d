//! Sealed matches between peers in memory: honest, dishonest, crashing and drifting.
#![cfg(test)]

mod bad_input;
mod cheats;
mod commands;
mod crashes;
mod desyncs;
mod duel;
mod endings;
mod fairness;
mod hiding;
mod honest;
mod kept;
mod rogue;
mod setting;
mod side;
mod vectors;
mod wire;
