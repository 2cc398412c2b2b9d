//! Everything that is printed on a card.

use std::path::{Path, PathBuf};

use sealbound_rules::{Art, CardId, CardSet, CardType, Class, Format, Language, Rarity};

use super::colour::{Rgb, hex};

/// The most bytes of text on a face. More would be too small to read, and slow to fit.
const MAX_TEXT_BYTES: usize = 600;

/// One card, in one language.
#[derive(Clone, Debug)]
pub(crate) struct CardFace {
    pub(super) id: String,
    pub(super) kind: CardType,
    pub(super) class: Class,
    /// `None` for a card that no deck can hold.
    pub(super) rarity: Option<Rarity>,
    pub(super) name: String,
    /// Rules text, with keywords between `**`.
    pub(super) text: String,
    /// The tribe or type, on the plate at the bottom.
    pub(super) caption: String,
    pub(super) cost: u8,
    pub(super) attack: u8,
    pub(super) health: u8,
    pub(super) art: Art,
    /// The folder that `art.file` is relative to.
    pub(super) folder: Option<PathBuf>,
}

/// A class's frame decoration, and its default scenes and lights.
pub(super) struct ClassStyle {
    /// The part of `card.svg` that decorates the frame.
    pub(super) ornament: &'static str,
    pub(super) leather: Rgb,
    pub(super) scenes: [&'static str; 3],
    pub(super) lights: [&'static str; 2],
}

impl CardFace {
    /// The face of `id`. `folder` holds the player's own card files, if there are any.
    pub(crate) fn of(
        cards: &CardSet,
        id: CardId,
        language: Language,
        folder: Option<&Path>,
    ) -> Self {
        let card = &cards[id];
        let caption = match card.kind() {
            CardType::Minion => cards.tribe_line(id, language),
            kind => kind.name(language).to_owned(),
        };
        Self {
            id: card.id().to_owned(),
            kind: card.kind(),
            class: card.class(),
            rarity: card.is_collectible().then(|| card.rarity()),
            name: card.name(language).to_owned(),
            text: shortened(cards.text(id, language)),
            caption,
            cost: card.cost(),
            attack: card.attack(),
            health: if card.kind() == CardType::Hero {
                Format::STANDARD.life()
            } else {
                card.health()
            },
            art: card.art().clone(),
            folder: folder.map(Path::to_owned),
        }
    }

    /// The face with the text of only one of its options, `mode`.
    pub(crate) fn option(self, cards: &CardSet, id: CardId, mode: u8, language: Language) -> Self {
        Self { text: shortened(cards.mode_text(id, mode, language)), ..self }
    }

    pub(super) fn style(&self) -> ClassStyle {
        let (ornament, leather, scenes, lights) = match self.class {
            Class::Pyromancer => {
                ("flames", 0xa8301c, ["volcano", "forge", "desert"], ["fire", "dusk"])
            }
            Class::Warden => {
                ("rivets", 0x2f5c9c, ["castle", "hall", "battlefield"], ["holy", "dawn"])
            }
            Class::Wildcaller => {
                ("vines", 0x37742f, ["forest", "jungle", "meadow"], ["verdant", "day"])
            }
            Class::Trickster => {
                ("diamonds", 0x63358f, ["town", "graveyard", "cave"], ["night", "shadow"])
            }
            Class::Neutral => {
                ("stitches", 0x7a6248, ["meadow", "mountains", "ruins"], ["day", "dusk"])
            }
        };
        ClassStyle { ornament, leather: hex(leather), scenes, lights }
    }
}

fn shortened(mut text: String) -> String {
    if text.len() > MAX_TEXT_BYTES {
        text.truncate(text.floor_char_boundary(MAX_TEXT_BYTES));
        text.push('…');
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_text_longer_than_any_shipped_card_is_cut() {
        let cards = CardSet::load(sealbound_assets::CARDS.files()).unwrap();
        for language in Language::ALL {
            for (id, _) in cards.iter() {
                assert_eq!(CardFace::of(&cards, id, language, None).text, cards.text(id, language));
            }
        }
        assert_eq!(shortened("牌".repeat(1_000)), "牌".repeat(200) + "…");
    }
}
