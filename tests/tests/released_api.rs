//! A program for each release that uses every public item of `assets`, `rules` and `net`.
//!
//! Compiling them is the test. An error here means that a caller's program would break too.
#![allow(nonstandard_style, unused, clippy::all)]
#![deny(deprecated)]

mod v0_1_0 {
    include!("../fixtures/0.1.0/api.rs");
}

mod v0_2_0 {
    include!("../fixtures/0.2.0/api.rs");
}
