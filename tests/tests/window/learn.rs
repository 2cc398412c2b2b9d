//! The tutorial, the puzzles, and undo in practice.

use sealbound_tests::window::{Config, Desktop, GameWindow, piece};
use serde_json::{Value, json};

fn wait_for_enemy_life(player: &GameWindow<'_>, life: u8) -> String {
    let snapshot =
        player.wait_for("their life", |snapshot| snapshot["them"]["hero"]["life"] == life);
    piece(&snapshot["them"]["hero"]["id"])
}

/// Asserts that the lesson's panel overlaps nothing that can be pointed at, and not the log.
fn assert_panel_hides_nothing(player: &GameWindow<'_>) {
    let edges = |rect: &Value| {
        let [x, y, width, height] =
            [0, 1, 2, 3].map(|index| rect[index].as_f64().expect("a number"));
        [x, y, x + width, y + height]
    };
    player.wait_for("a panel that hides nothing", |snapshot| {
        let rects = snapshot["rects"].as_object().expect("rectangles");
        let Some([left, top, right, bottom]) = rects.get("lesson").map(edges) else { return false };
        let mut others =
            rects.iter().filter(|(name, _)| *name != "lesson" && *name != "tutorial.next");
        others.all(|(_, rect)| {
            let [x, y, to_x, to_y] = edges(rect);
            x >= right || to_x <= left || y >= bottom || to_y <= top
        })
    });
}

/// Does what the tutorial points at, to its end, and returns the ids of its steps.
fn follow_the_tutorial(player: &GameWindow<'_>) -> Vec<Value> {
    let mut steps = Vec::new();
    loop {
        let is_new = |snapshot: &Value| {
            snapshot["beat"].is_string() && steps.last() != Some(&snapshot["beat"])
        };
        let has = |snapshot: &Value, name: &str| snapshot["rects"][name].is_array();
        let snapshot = player.wait_for("the next step", |snapshot| {
            snapshot["closing"].is_string() || is_new(snapshot) && snapshot["prompt"].is_string()
        });
        match snapshot["beat"].clone() {
            Value::Null => return steps,
            step => steps.push(step),
        }
        assert_panel_hides_nothing(player);
        if snapshot["beat"] == "spell" {
            player.click("power.mine");
            let complaint = player.snapshot()["complaint"].to_string();
            assert!(complaint.contains("this step teaches another move"), "{complaint}");
        }
        if has(&snapshot, "tutorial.next") {
            player.click("tutorial.next");
        } else if has(&snapshot, "tutorial.to") {
            player.drag("tutorial.from", "tutorial.to");
        } else {
            player.click("tutorial.from");
        }
        if snapshot["beat"] == "call" {
            player.click("button.tray");
        }
    }
}

#[test]
fn a_new_player_finishes_the_tutorial_and_the_first_puzzle() {
    let desktop = Desktop::default();
    let player = GameWindow::start(&desktop, &[]);
    player.click("welcome.start");
    let steps = follow_the_tutorial(&player);
    let mut rest = steps.iter();
    assert!(
        ["burn", "call", "set", "mark", "break", "unveil"]
            .iter()
            .all(|&it| rest.any(|step| step == it)),
        "{steps:?}"
    );
    assert_eq!((rest.next(), &player.snapshot()["closing"]), (None, &json!("tutorial-done")));

    player.click("tutorial.puzzles");
    let enemy = wait_for_enemy_life(&player, 6);
    player.drag(&player.find("me/board", "yard_dog"), &enemy);
    wait_for_enemy_life(&player, 3);
    player.click("button.turn");
    player.wait_for("a reminder of the moves left", |snapshot| snapshot["complaint"].is_string());
    player.click("button.turn");
    player.wait_for("the dialog", |snapshot| {
        snapshot["focus"] == "puzzle.again" && snapshot["at_rest"] == true
    });
    player.click("puzzle.again");
    wait_for_enemy_life(&player, 6);
    player.drag(&player.find("me/board", "yard_dog"), &enemy);
    player.drag(&player.find("me/hand", "stray_spark"), &enemy);
    wait_for_enemy_life(&player, 1);
    player.drag("power.mine", &enemy);
    player.wait_for("the success", |snapshot| snapshot["closing"] == "puzzle-solved");

    player.press("Escape");
    assert!(player.wait_for_screen("menu")["rects"]["welcome.start"].is_null());
    player.click("menu.learn");
    let done = &player.wait_for_screen("learn")["done"];
    assert_eq!(done, &json!(["every-point", "tutorial", "tutorial-offer"]));
    player.click("learn.glossary");
    let entries = player.wait_for_screen("glossary")["entries"].to_string();
    assert!(entries.contains("Taunt") && entries.contains("Bluff"));
}

#[test]
fn undo_in_practice_takes_back_the_bots_turn_too() {
    let board = "version 1\ncards own\ncard ogre minion 4/4\ncard cat minion 1/1\n\
        both deck: 5 cat\nyou board: ogre\nyou mana: 0";
    let desktop = Desktop::default();
    let player = GameWindow::at_scenario(&Config::default(), &desktop, board);
    player.drag(&player.find("me/board", "ogre"), &wait_for_enemy_life(&player, 30));
    wait_for_enemy_life(&player, 26);
    player.press("e");
    player.wait_for("the next turn", |snapshot| {
        snapshot["turn"] == 3 && snapshot["prompt"] == "main"
    });
    player.click("table.undo");
    let snapshot = player.wait_for("the first turn", |snapshot| snapshot["turn"] == 1);
    assert_eq!(
        (&snapshot["them"]["hero"]["life"], &snapshot["them"]["board"]),
        (&json!(26), &json!([]))
    );
    player.press("u");
    wait_for_enemy_life(&player, 30);
}
