//! The table's rectangles and state, exposed to the tests that drive the window.

use egui::Rect;
use sealbound_rules::{CardId, HeldCard, Seat, Unit};
use serde_json::{Value, json};

use super::Table;
use super::controls::{Button, Hotspot, MatchContext};
use crate::window::automation;

pub(super) fn expose(table: &Table, context: MatchContext<'_>, stage: Rect) {
    if !automation::is_enabled() {
        return;
    }
    let (controls, me) = (&table.controls, context.view.seat());
    // Reversed, since tests aim at a hotspot's first hitbox and a later name replaces an earlier
    // one.
    for hitbox in controls.hitboxes.iter().rev() {
        automation::expose_rect(
            name(hitbox.hotspot, me),
            hitbox.rect().translate(stage.min.to_vec2()),
        );
    }
    let card = |card: CardId| context.view.cards()[card].id();
    let unit = |unit: &Unit| json!({ "id": unit.id, "card": card(unit.card), "attack": unit.attack, "life": unit.life });
    for (key, seat) in [("me", me), ("them", me.other())] {
        let side = &context.animator.shown.sides[seat];
        let held = |held: &HeldCard| json!({ "id": held.id, "card": context.view.card(seat, held.face).map(card), "wax": held.wax });
        automation::expose(key, || {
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
    let dialog = controls.dialog.as_ref();
    automation::expose("tray", || {
        dialog.map(|dialog| Value::from_iter(dialog.cards.iter().map(|it| card(it.card))))
    });
    automation::expose("marks", || {
        let own = context.animator.shown.sides[me].seals.iter();
        Vec::from_iter(own.map(|held| {
            controls.marks.of(held, context.view).text_id().trim_start_matches("mark-")
        }))
    });
    automation::expose("call", || {
        context
            .animator
            .call
            .map(|call| json!({ "is_right": call.verdict.map(|(_, is_right)| is_right) }))
    });
    automation::expose("answer_micros", || table.answer_time.map(|time| time.as_secs_f64() * 1e6));
    automation::expose("path", || {
        Some(format!("{:?}", table.driver.connection()?.path?).to_lowercase())
    });
    automation::expose("series", || {
        let score = table.driver.series_score()?;
        Some(
            json!({ "me": score.wins[me], "them": score.wins[me.other()], "best_of": score.best_of }),
        )
    });
    automation::expose("clock", || {
        let clock = table.driver.connection()?.clock()?;
        Some(json!({ "is_own": clock.is_own, "seconds": clock.seconds() }))
    });
    automation::expose("turn", || context.animator.shown.turn);
    automation::expose("prompt", || json!(controls.prompt));
    automation::expose("legal", || json!(controls.legal));
    automation::expose("pointed", || controls.hovered.map(|hotspot| name(hotspot, me)));
    automation::expose("holding", || controls.drag.is_some());
    automation::expose("aiming", || controls.is_aiming());
    automation::expose("complaint", || table.toast.as_ref().map(|toast| &*toast.value));
    automation::expose("caught_up", || context.animator.has_caught_up());
    automation::expose("link_lost", || {
        table.driver.connection().map(|connection| connection.is_lost)
    });
}

/// Exposes what is known only after the frame is drawn and has requested its pictures.
pub(super) fn expose_drawn(table: &Table) {
    automation::expose("at_rest", || table.was_still && !table.renderer.is_loading());
    automation::expose("table_textures", || table.renderer.textures_made());
}

fn name(hotspot: Hotspot, me: Seat) -> String {
    let whose = |seat| if seat == me { "mine" } else { "theirs" };
    match hotspot {
        Hotspot::Piece(id) => format!("piece.{id}"),
        Hotspot::Mark(id) => format!("mark.{id}"),
        Hotspot::Power(seat) => format!("power.{}", whose(seat)),
        Hotspot::Mana(seat) => format!("mana.{}", whose(seat)),
        Hotspot::Deck(seat) => format!("deck.{}", whose(seat)),
        Hotspot::Graveyard(seat) => format!("graveyard.{}", whose(seat)),
        Hotspot::History(index) => format!("history.{index}"),
        Hotspot::Gap(gap) => format!("gap.{gap}"),
        Hotspot::DialogCard(index) => format!("tray.{index}"),
        Hotspot::Button(Button::Dialog) => "button.tray".to_owned(),
        Hotspot::Button(button) => format!("button.{button:?}").to_lowercase(),
        Hotspot::StateHash => "proof".to_owned(),
        Hotspot::Field => "field".to_owned(),
        Hotspot::SealArea => "seals".to_owned(),
        Hotspot::HandArea => "hand".to_owned(),
    }
}
