//! The lights and scenes that a card's `art` can name.

use super::colour::{Rgb, hex};

/// The colours and weather of one time of day or kind of magic.
#[derive(Clone, Copy)]
pub(super) struct Light {
    pub(super) name: &'static str,
    pub(super) sky: Rgb,
    /// The sky at the horizon, into which distant things fade.
    pub(super) haze: Rgb,
    /// The source itself, and the rim that it leaves on a figure.
    pub(super) glow: Rgb,
    pub(super) shadow: Rgb,
    /// The part of `props.svg` that fills the sky.
    pub(super) heaven: &'static str,
    /// The part of `props.svg` that drifts through the air.
    pub(super) mote: &'static str,
}

const fn light(
    name: &'static str,
    colours: [u32; 4],
    heaven: &'static str,
    mote: &'static str,
) -> Light {
    let [sky, haze, glow, shadow] = colours;
    Light {
        name,
        sky: hex(sky),
        haze: hex(haze),
        glow: hex(glow),
        shadow: hex(shadow),
        heaven,
        mote,
    }
}

pub(super) const LIGHTS: [Light; 12] = [
    light("dawn", [0x4f6aa8, 0xffbf94, 0xfff0c8, 0x2b2140], "sun", "dust"),
    light("day", [0x2f7fc4, 0xc4e6ea, 0xfffbe0, 0x17303c], "sun", "dust"),
    light("dusk", [0x38215c, 0xf2804a, 0xffd98a, 0x1e1028], "sun", "firefly"),
    light("night", [0x0a1233, 0x3d64a0, 0xd4e8ff, 0x060a1c], "moon", "firefly"),
    light("fire", [0x330a10, 0xd94a18, 0xffcf5e, 0x1c0608], "blaze", "ember"),
    light("frost", [0x173c74, 0x8fd0ec, 0xf0fcff, 0x0e2244], "aurora", "flake"),
    light("storm", [0x161d30, 0x62799a, 0xdcecff, 0x0b101c], "lightning", "rain"),
    light("arcane", [0x1b0f48, 0x9450d4, 0xf6ccff, 0x10082a], "moon", "sparkle"),
    light("holy", [0x7a4414, 0xf4b850, 0xfff2c0, 0x2c160a], "beams", "sparkle"),
    light("poison", [0x12241f, 0x6a9e2c, 0xe2ff8a, 0x0a1410], "blaze", "bubble"),
    light("shadow", [0x0c0916, 0x54376e, 0xd9a0ec, 0x07050d], "eclipse", "dust"),
    light("verdant", [0x124a44, 0x9fd076, 0xfaffc4, 0x08201a], "beams", "leaf"),
];

/// A place, drawn by the parts `back` and `front` of its file in `assets/art/scenes`.
#[derive(Clone, Copy)]
pub(super) struct Scene {
    pub(super) name: &'static str,
    /// The colour of its ground and growth in white light.
    local: Rgb,
}

const fn scene(name: &'static str, local: u32) -> Scene {
    Scene { name, local: hex(local) }
}

pub(super) const SCENES: [Scene; 20] = [
    scene("battlefield", 0x6e5238),
    scene("castle", 0x66708a),
    scene("cave", 0x524a68),
    scene("desert", 0xd09a4e),
    scene("forest", 0x2a6644),
    scene("forge", 0x5e4034),
    scene("graveyard", 0x46585c),
    scene("hall", 0x7a6a60),
    scene("jungle", 0x1c7442),
    scene("library", 0x744628),
    scene("meadow", 0x62a040),
    scene("mountains", 0x56688a),
    scene("ruins", 0x7c8064),
    scene("sea", 0x1668a0),
    scene("sky", 0xc4d4f0),
    scene("swamp", 0x44582e),
    scene("town", 0x7c5a4c),
    scene("tundra", 0xbcdcf4),
    scene("void", 0x40306c),
    scene("volcano", 0x442c2c),
];

impl Light {
    /// The colours that the scene's file names, paler with distance.
    pub(super) fn on(self, scene: Scene) -> [(&'static str, Rgb); 8] {
        let lit = scene.local.mix(scene.local.under(self.haze), 0.65);
        [
            ("sky", self.sky),
            ("haze", self.haze),
            ("glow", self.glow),
            ("far", lit.mix(self.sky, 0.35).mix(self.haze, 0.5)),
            ("mid", lit.mix(self.sky, 0.25).mix(self.haze, 0.18)),
            ("near", lit.mix(self.shadow, 0.55)),
            ("ground", lit.mix(self.haze, 0.15)),
            ("dark", self.shadow.mix(lit, 0.1)),
        ]
    }
}

/// What a card's `art.scene` can be.
pub(crate) fn scene_names() -> [&'static str; SCENES.len()] {
    SCENES.map(|scene| scene.name)
}

/// What a card's `art.light` can be.
pub(crate) fn light_names() -> [&'static str; LIGHTS.len()] {
    LIGHTS.map(|light| light.name)
}
