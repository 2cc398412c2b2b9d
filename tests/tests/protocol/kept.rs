//! Kept records.
