//! What the table tells the tests that drive it.

use egui::Rect;
use sealbound_rules::{CardId, Held, Seat, Unit};
use serde_json::{Value, json};

use super::Table;
use super::controls::{Situation, Spot};
use crate::window::probe;

pub(super) fn publish(table: &Table, at: Situation<'_>, stage: Rect) {
    if !probe::is_on() {
        return;
    }
    let (controls, me) = (&table.controls, at.view.seat());
    // The first zone of a spot is the one to aim at, and later marks replace earlier ones.
    for zone in controls.zones.iter().rev() {
        probe::mark(name(zone.spot, me), zone.rect().translate(stage.min.to_vec2()));
    }
    let card = |card: CardId| at.view.cards()[card].id();
    let unit = |unit: &Unit| json!({ "id": unit.id, "card": card(unit.card), "attack": unit.attack, "life": unit.life });
    for (key, seat) in [("me", me), ("them", me.other())] {
        let side = &at.show.scene.sides[seat];
        let held =
            |held: &Held| json!({ "id": held.id, "card": at.view.card(seat, held.face).map(card) });
        probe::fact(key, || {
            json!({
                "hero": unit(&side.hero),
                "weapon": side.weapon.as_ref().map(unit),
                "board": Value::from_iter(side.board.iter().map(unit)),
                "hand": Value::from_iter(side.hand.iter().map(held)),
                "seals": Value::from_iter(side.seals.iter().map(held)),
                "graveyard": Value::from_iter(side.graveyard.iter().map(|dead| card(dead.card))),
                "mana": side.player.mana,
            })
        });
    }
    let tray = controls.tray.as_ref();
    probe::fact("tray", || {
        tray.map(|tray| Value::from_iter(tray.cards.iter().map(|it| card(it.card))))
    });
    probe::fact("turn", || at.show.scene.turn);
    probe::fact("prompt", || json!(controls.prompt));
    probe::fact("legal", || json!(controls.legal));
    probe::fact("pointed", || controls.pointed.map(|spot| name(spot, me)));
    probe::fact("holding", || controls.grip.is_some());
    probe::fact("aiming", || controls.is_aiming());
    probe::fact("complaint", || table.complaint.as_ref().map(|complaint| &*complaint.what));
    probe::fact("caught_up", || at.show.has_caught_up());
    probe::fact("link_lost", || table.duel.link().map(|link| link.is_lost));
}

/// What is known only once the frame is drawn, and has ordered its pictures.
pub(super) fn publish_drawn(table: &Table) {
    probe::fact("at_rest", || table.was_still && !table.sprites.is_loading());
    probe::fact("table_textures", || table.sprites.textures_made());
}

fn name(spot: Spot, me: Seat) -> String {
    let whose = |seat| if seat == me { "mine" } else { "theirs" };
    match spot {
        Spot::Piece(id) => format!("piece.{id}"),
        Spot::Power(seat) => format!("power.{}", whose(seat)),
        Spot::Mana(seat) => format!("mana.{}", whose(seat)),
        Spot::Deck(seat) => format!("deck.{}", whose(seat)),
        Spot::Graveyard(seat) => format!("graveyard.{}", whose(seat)),
        Spot::History(index) => format!("history.{index}"),
        Spot::Gap(gap) => format!("gap.{gap}"),
        Spot::Tray(index) => format!("tray.{index}"),
        Spot::Button(button) => format!("button.{button:?}").to_lowercase(),
        Spot::Proof => "proof".to_owned(),
        Spot::Field => "field".to_owned(),
        Spot::SealArea => "seals".to_owned(),
        Spot::HandArea => "hand".to_owned(),
    }
}
