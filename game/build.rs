//! Takes the three faces that the game uses out of `typst-assets`, so that its other fonts, with
//! their size and their licences, stay out of the binary.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

/// The crate gives its fonts no names, only an order, which a test in `art::fonts` confirms.
const FACES: [(&str, usize); 3] = [("regular", 0), ("bold", 1), ("mono", 16)];

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo set no OUT_DIR")?);
    for (name, place) in FACES {
        let font = typst_assets::fonts().nth(place).ok_or("typst-assets has too few fonts")?;
        fs::write(folder.join(name), font)?;
    }
    println!("cargo::rerun-if-changed=build.rs");
    Ok(())
}
