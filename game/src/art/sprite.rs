//! The pictures that belong to no card: digits, icons, seals, glows and particles.

use super::canvas::{Bitmap, Canvas, SvgSheets, part};
use super::colour::WHITE;
use super::text_line::{TextLine, Weight};

/// How much larger than its piece a glow or an overlay is drawn, around the same centre.
pub(crate) const GLOW_SCALE: f32 = 1.25;
/// The step from one [`Sprite::Glyph`] to the next, as a share of their height.
pub(crate) const GLYPH_ADVANCE: f32 = 0.47;

const CARD: [f32; 2] = [300.0, 420.0];
const MINION_GLOW: [f32; 2] = [200.0 * GLOW_SCALE, 240.0 * GLOW_SCALE];
const SQUARE: [f32; 2] = [100.0, 100.0];

/// The icon of a keyword or a state. Icons differ in shape, and not only in colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Icon {
    Taunt,
    Charge,
    Rush,
    Shield,
    Windfury,
    Stealth,
    Lifesteal,
    Poison,
    Flying,
    FirstStrike,
    Trample,
    Freeze,
    Silence,
    Overload,
    SpellDamage,
    Burn,
    Tempo,
    Battlecry,
    Deathrattle,
    Trigger,
    Aura,
    Immune,
    Pacified,
    MinionsOnly,
    Borrowed,
    Unveil,
    Called,
    /// A face-down card that both players know.
    Known,
}

/// The state of the end-turn button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ButtonState {
    /// It is the opponent's turn.
    Off,
    On,
    /// The player has no other move left.
    Done,
}

/// A small picture. Glyphs, glows, sparks, orbs, rings, shards and smoke are white, for tinting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sprite {
    /// A digit, or one of `+-/`.
    Glyph(char),
    Icon(Icon),
    TurnButton(ButtonState),
    CardBack,
    /// The back of a face-down card, without its wax.
    SealedCard,
    /// The ribbon across the face of a face-down card, at the size of the card.
    Ribbon,
    WaxSeal,
    WaxLeft,
    WaxRight,
    ManaFull,
    ManaEmpty,
    ManaLocked,
    ArmourBadge,
    AttackBadge,
    TauntFrame,
    ShieldBubble,
    FrostCover,
    StealthVeil,
    CardGlow,
    MinionGlow,
    PortraitGlow,
    RoundGlow,
    Spark,
    Orb,
    Ring,
    Shard,
    Smoke,
    DamageSplat,
    HealSplat,
    Skull,
    Sleep,
    ArrowHead,
    ArrowSegment,
    Reticle,
    Grave,
    Banner,
    Plate,
}

/// Each drawn sprite, with its part of `sprites.svg` or `keyword-icons.svg` and its size.
const PARTS: &[(Sprite, &str, [f32; 2])] = &[
    (Sprite::Icon(Icon::Taunt), "taunt", SQUARE),
    (Sprite::Icon(Icon::Charge), "charge", SQUARE),
    (Sprite::Icon(Icon::Rush), "rush", SQUARE),
    (Sprite::Icon(Icon::Shield), "shield", SQUARE),
    (Sprite::Icon(Icon::Windfury), "windfury", SQUARE),
    (Sprite::Icon(Icon::Stealth), "stealth", SQUARE),
    (Sprite::Icon(Icon::Lifesteal), "lifesteal", SQUARE),
    (Sprite::Icon(Icon::Poison), "poison", SQUARE),
    (Sprite::Icon(Icon::Flying), "flying", SQUARE),
    (Sprite::Icon(Icon::FirstStrike), "first-strike", SQUARE),
    (Sprite::Icon(Icon::Trample), "trample", SQUARE),
    (Sprite::Icon(Icon::Freeze), "freeze", SQUARE),
    (Sprite::Icon(Icon::Silence), "silence", SQUARE),
    (Sprite::Icon(Icon::Overload), "overload", SQUARE),
    (Sprite::Icon(Icon::SpellDamage), "spell-damage", SQUARE),
    (Sprite::Icon(Icon::Burn), "burn", SQUARE),
    (Sprite::Icon(Icon::Tempo), "tempo", SQUARE),
    (Sprite::Icon(Icon::Battlecry), "battlecry", SQUARE),
    (Sprite::Icon(Icon::Deathrattle), "deathrattle", SQUARE),
    (Sprite::Icon(Icon::Trigger), "trigger", SQUARE),
    (Sprite::Icon(Icon::Aura), "aura", SQUARE),
    (Sprite::Icon(Icon::Immune), "immune", SQUARE),
    (Sprite::Icon(Icon::Pacified), "pacified", SQUARE),
    (Sprite::Icon(Icon::MinionsOnly), "minions-only", SQUARE),
    (Sprite::Icon(Icon::Borrowed), "borrowed", SQUARE),
    (Sprite::Icon(Icon::Unveil), "unveil", SQUARE),
    (Sprite::Icon(Icon::Called), "called", SQUARE),
    (Sprite::Icon(Icon::Known), "known", SQUARE),
    (Sprite::TurnButton(ButtonState::Off), "button-off", [260.0, 100.0]),
    (Sprite::TurnButton(ButtonState::On), "button-on", [260.0, 100.0]),
    (Sprite::TurnButton(ButtonState::Done), "button-done", [260.0, 100.0]),
    (Sprite::CardBack, "card-back", CARD),
    (Sprite::SealedCard, "sealed-card", CARD),
    (Sprite::Ribbon, "card-ribbon", CARD),
    (Sprite::WaxSeal, "wax-seal", SQUARE),
    (Sprite::WaxLeft, "wax-left", SQUARE),
    (Sprite::WaxRight, "wax-right", SQUARE),
    (Sprite::ManaFull, "mana-full", SQUARE),
    (Sprite::ManaEmpty, "mana-empty", SQUARE),
    (Sprite::ManaLocked, "mana-locked", SQUARE),
    (Sprite::ArmourBadge, "armour-badge", SQUARE),
    (Sprite::AttackBadge, "attack-badge", SQUARE),
    (Sprite::TauntFrame, "taunt-frame", MINION_GLOW),
    (Sprite::ShieldBubble, "shield-bubble", MINION_GLOW),
    (Sprite::FrostCover, "frost-cover", MINION_GLOW),
    (Sprite::StealthVeil, "stealth-veil", MINION_GLOW),
    (Sprite::CardGlow, "card-glow", [375.0, 525.0]),
    (Sprite::MinionGlow, "token-glow", MINION_GLOW),
    (Sprite::PortraitGlow, "portrait-glow", [300.0, 325.0]),
    (Sprite::RoundGlow, "round-glow", [250.0, 250.0]),
    (Sprite::Spark, "spark", SQUARE),
    (Sprite::Orb, "orb", SQUARE),
    (Sprite::Ring, "ring", SQUARE),
    (Sprite::Shard, "shard", SQUARE),
    (Sprite::Smoke, "smoke", SQUARE),
    (Sprite::DamageSplat, "damage-splat", SQUARE),
    (Sprite::HealSplat, "heal-splat", SQUARE),
    (Sprite::Skull, "skull", SQUARE),
    (Sprite::Sleep, "sleep", SQUARE),
    (Sprite::ArrowHead, "arrow-head", SQUARE),
    (Sprite::ArrowSegment, "arrow-link", SQUARE),
    (Sprite::Reticle, "reticle", SQUARE),
    (Sprite::Grave, "grave", SQUARE),
    (Sprite::Banner, "banner", [500.0, 100.0]),
    (Sprite::Plate, "plate", [240.0, 60.0]),
];

impl Sprite {
    /// Width over height.
    pub(crate) fn aspect(self) -> f32 {
        let (_, [width, height]) = self.part();
        width / height
    }

    fn part(self) -> (&'static str, [f32; 2]) {
        let listed = PARTS.iter().find(|(sprite, ..)| *sprite == self);
        listed.map_or(("", [75.0, 100.0]), |(_, id, size)| (id, *size))
    }
}

/// The sprite, `height` pixels high.
pub(crate) fn sprite(sprite: Sprite, height: u32) -> Bitmap {
    let (id, size) = sprite.part();
    let mut canvas = Canvas::new(size, height);
    match sprite {
        Sprite::Glyph(glyph) => {
            draw_number(&mut canvas, &glyph.to_string(), size.map(|side| side / 2.0), size[1]);
        }
        Sprite::Icon(_) => canvas.draw(&SvgSheets::new(&["materials", "keyword-icons"]), &part(id)),
        _ => canvas.draw(&SvgSheets::new(&["materials", "sprites"]), &part(id)),
    }
    if matches!(sprite, Sprite::CardBack | Sprite::SealedCard | Sprite::Banner) {
        canvas.grain([0.8, 0.8], 0.13, None);
    }
    canvas.finish()
}

/// One bold line in white with a thin dark edge, `height` pixels high and as wide as it needs.
pub(crate) fn label(text: &str, height: u32) -> Bitmap {
    const SIZE: f32 = 84.0;
    let line = TextLine::new(text, Weight::Bold);
    let width = (line.width + 0.2) * SIZE;
    let mut canvas = Canvas::new([width, 100.0], height);
    line.draw(&mut canvas, [width / 2.0, 48.0], SIZE, WHITE, 0.05);
    canvas.finish()
}

/// Draws `digits` around `centre` as a row of glyphs `height` units high would look.
pub(super) fn draw_number(canvas: &mut Canvas, digits: &str, centre: [f32; 2], height: f32) {
    TextLine::new(digits, Weight::Bold).draw(canvas, centre, height * 0.96, WHITE, 0.07);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all() -> impl Iterator<Item = Sprite> {
        "0123456789+-/:".chars().map(Sprite::Glyph).chain(PARTS.iter().map(|(sprite, ..)| *sprite))
    }

    #[test]
    fn every_sprite_is_drawn_and_no_two_are_the_same() {
        let mut seen = Vec::new();
        for each in all() {
            let image = sprite(each, 40);
            assert_eq!(image.width(), (40.0 * each.aspect()).round() as u32);
            assert!(image.0.pixels().iter().any(|pixel| pixel.alpha() > 100), "{each:?} is blank");
            assert!(!seen.contains(&image), "{each:?} repeats another sprite");
            seen.push(image);
        }
    }

    #[test]
    fn icons_differ_without_their_colours() {
        let emblem = |icon| -> Vec<bool> {
            let is_light = |pixel: &[u8]| pixel[..3].iter().all(|channel| *channel > 190);
            sprite(icon, 32).premultiplied().chunks(4).map(is_light).collect()
        };
        let icons = all().filter(|sprite| matches!(sprite, Sprite::Icon(_)));
        let emblems: Vec<_> = icons.map(|icon| (icon, emblem(icon))).collect();
        for (index, (one, first)) in emblems.iter().enumerate() {
            for (other, second) in &emblems[..index] {
                let differing = first.iter().zip(second).filter(|(a, b)| a != b).count();
                assert!(differing > 50, "{one:?} and {other:?} differ in {differing} pixels");
            }
        }
    }
}
