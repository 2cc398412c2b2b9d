//! The deterministic rules engine of Sealbound.
