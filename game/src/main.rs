//! The `sealbound` binary.

fn main() {}
