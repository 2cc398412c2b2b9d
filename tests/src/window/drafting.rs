//! Picking in a draft, with the mouse.

use serde_json::Value;

use super::GameWindow;

/// The length of the list `name` in a snapshot, or 0 if there is none.
pub fn count(snapshot: &Value, name: &str) -> usize {
    snapshot[name].as_array().map_or(0, Vec::len)
}

impl GameWindow<'_> {
    /// Clicks a card of the pack if it is this player's pick, and gives the card's id.
    pub fn make_a_pick(&self) -> Option<Value> {
        let before = self.snapshot();
        let offered = before["offered"].as_array().filter(|_| before["my_pick"] == true)?;
        // From the end, where the neutral cards are, so that the picks make a deck.
        let place = offered.iter().rposition(Value::is_string)?;
        self.click(&format!("draft.card.{place}"));
        self.wait_for("the pick", |now| {
            now["screen"] != "draft" || count(now, "picks") > count(&before, "picks")
        });
        Some(offered[place].clone())
    }
}
