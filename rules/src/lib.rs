//! The deterministic rules engine of Sealbound.

mod language;

pub use language::Language;
