//! Everything that is printed on a card.

use std::path::PathBuf;

use super::colour::{Rgb, hex};

/// One card, in one language.
#[derive(Clone, Debug)]
pub(crate) struct Face {
    pub(super) id: String,
    pub(super) kind: Kind,
    pub(super) class: String,
    /// `None` for a card that no deck can hold.
    pub(super) rarity: Option<Rarity>,
    pub(super) name: String,
    /// Rules text, with keywords between `**`.
    pub(super) text: String,
    /// The tribe or type, on the plate at the foot.
    pub(super) caption: String,
    pub(super) cost: i32,
    pub(super) attack: i32,
    pub(super) health: i32,
    pub(super) art: Art,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Art {
    pub(super) figure: Option<String>,
    pub(super) scene: Option<String>,
    pub(super) light: Option<String>,
    pub(super) file: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Minion,
    Spell,
    Weapon,
    Seal,
    Hero,
    Power,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rarity {
    Common,
    Rare,
    Epic,
    Legendary,
}

impl Kind {
    /// The figure of a card that names none.
    pub(super) fn stand_in(self) -> &'static str {
        match self {
            Self::Minion => "🗿",
            Self::Spell | Self::Power => "🔮",
            Self::Weapon => "🗡",
            Self::Seal => "📜",
            Self::Hero => "monarch",
        }
    }

    /// The parts of `props.svg` of which one lies just behind the figure.
    pub(super) fn halos(self) -> [&'static str; 3] {
        match self {
            Self::Minion => ["footing"; 3],
            Self::Spell | Self::Power => ["burst", "ripples", "streaks"],
            Self::Weapon => ["burst", "streaks", "streaks"],
            Self::Seal | Self::Hero => ["sigil"; 3],
        }
    }
}

/// What sets a class's cards apart.
pub(super) struct Style {
    /// The part of `card.svg` that is tooled into the leather.
    pub(super) ornament: &'static str,
    pub(super) leather: Rgb,
    pub(super) scenes: [&'static str; 3],
    pub(super) lights: [&'static str; 2],
}

impl Face {
    pub(super) fn style(&self) -> Style {
        let (ornament, leather, scenes, lights) = match self.class.as_str() {
            "pyromancer" => ("flames", 0xa8301c, ["volcano", "forge", "desert"], ["fire", "dusk"]),
            "warden" => ("rivets", 0x2f5c9c, ["castle", "hall", "battlefield"], ["holy", "dawn"]),
            "wildcaller" => ("vines", 0x37742f, ["forest", "jungle", "meadow"], ["verdant", "day"]),
            "trickster" => {
                ("diamonds", 0x63358f, ["town", "graveyard", "cave"], ["night", "shadow"])
            }
            _ => ("stitches", 0x7a6248, ["meadow", "mountains", "ruins"], ["day", "dusk"]),
        };
        Style { ornament, leather: hex(leather), scenes, lights }
    }
}
