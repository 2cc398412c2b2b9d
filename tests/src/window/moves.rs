//! Playing at the table, with the mouse or the keyboard alone.

use serde_json::Value;

use super::Player;

/// What a player plays with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hands {
    /// Drags and clicks.
    Mouse,
    /// Tab, digits, letters and Enter.
    Keyboard,
}

/// The name of the rectangle of the piece with this id.
pub fn piece(id: &Value) -> String {
    format!("piece.{id}")
}

/// The first legal command of this kind.
fn legal<'a>(seen: &'a Value, kind: &str) -> Option<&'a Value> {
    seen["legal"].as_array()?.iter().find_map(|command| command.get(kind))
}

impl Player<'_> {
    /// Waits until the table asks for this kind of decision, with nothing left to animate.
    pub fn until_asked(&self, prompt: &str) -> Value {
        self.until(prompt, |seen| seen["prompt"] == prompt && seen["caught_up"] == true)
    }

    /// Waits until nothing moves and every picture is there.
    pub fn until_at_rest(&self) -> Value {
        self.until("the table to rest", |seen| seen["at_rest"] == true)
    }

    /// The name of the first `card` in a zone such as `me/hand`, once it is there.
    pub fn find(&self, zone: &str, card: &str) -> String {
        let find = |seen: &Value| {
            let pieces = seen.pointer(&format!("/{zone}"))?.as_array()?;
            pieces.iter().find(|it| it["card"] == card).map(|it| piece(&it["id"]))
        };
        find(&self.until(card, |seen| find(seen).is_some())).expect("it was just seen")
    }

    /// Makes one plain move, if the table asks for any: a card, else an attack, else the turn's end.
    /// Says what kind of move it was.
    pub fn make_a_move(&self, hands: Hands) -> Option<&'static str> {
        let seen = self.sees();
        let prompt = seen["prompt"].as_str().filter(|_| seen["caught_up"] == true)?;
        if prompt == "mulligan" {
            self.choose("button.tray", hands);
            return Some("mulligan");
        } else if seen["tray"].is_array() {
            self.choose("tray.0", hands);
            return Some("choice");
        } else if let Some(play) = legal(&seen, "play") {
            self.play(play, hands);
            return Some("play");
        } else if let Some(attack) = legal(&seen, "attack") {
            // Heroes come first in the list, so this is the quickest way to an end.
            self.choose(&piece(&attack["attacker"]), hands);
            self.choose(&piece(&attack["target"]), hands);
            return Some("attack");
        } else if prompt != "main" {
            return None;
        }
        match hands {
            Hands::Mouse => self.click("button.turn"),
            Hands::Keyboard => self.press("e"),
        }
        Some("end")
    }

    fn play(&self, play: &Value, hands: Hands) {
        let card = piece(&play["card"]);
        self.choose(&card, hands);
        let seen = self.sees();
        if seen["rects"]["gap.0"].is_array() {
            self.choose("gap.0", hands);
        } else if seen["aiming"] == false {
            self.choose("field", hands);
        }
        let seen = self.sees();
        if seen["holding"] == true && seen["tray"].is_array() {
            self.choose(&format!("tray.{}", play["mode"]), hands);
        }
        if !play["target"].is_null() {
            self.choose(&piece(&play["target"]), hands);
        }
    }

    fn choose(&self, name: &str, hands: Hands) {
        if hands == Hands::Mouse {
            return self.click(name);
        }
        self.until(name, |seen| seen["rects"][name].is_array());
        let is_reached = (0..40).any(|_| {
            let is_there = self.sees()["pointed"] == name;
            self.press(if is_there { "Return" } else { "Tab" });
            is_there
        });
        assert!(is_reached, "Tab never comes to {name}");
    }
}
