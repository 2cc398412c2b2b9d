//! Prepares the fonts that the game embeds, and the resources of the Windows executables.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "window")]
    write_fonts()?;
    #[cfg(feature = "launcher")]
    link_windows_resources()?;
    Ok(())
}

/// Windows shows the description in its firewall prompt and in the task manager.
#[cfg(feature = "launcher")]
fn link_windows_resources() -> std::io::Result<()> {
    const ICON: &str = "../packaging/windows/sealbound.ico";

    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    println!("cargo::rerun-if-changed={ICON}");
    winresource::WindowsResource::new()
        .set_icon(ICON)
        .set("ProductName", "Sealbound")
        .set("FileDescription", "Sealbound")
        .set("LegalCopyright", "The Sealbound contributors")
        .compile()
}

/// Takes the three faces that the game uses out of `typst-assets`, so that its other fonts, with
/// their size and their licences, stay out of the binary.
#[cfg(feature = "window")]
fn write_fonts() -> std::io::Result<()> {
    use std::io::Error;

    /// The crate gives its fonts no names, only an order, which a test in `art::fonts` confirms.
    const FACES: [(&str, usize); 3] = [("regular", 0), ("bold", 1), ("mono", 16)];

    let folder = std::env::var_os("OUT_DIR").ok_or(Error::other("cargo set no OUT_DIR"))?;
    for (name, index) in FACES {
        let font = typst_assets::fonts().nth(index).ok_or(Error::other("too few fonts"))?;
        std::fs::write(std::path::Path::new(&folder).join(name), font)?;
    }
    Ok(())
}
