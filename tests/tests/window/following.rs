//! What the table tells a player about an online series: the score, the clock, the log and chat.

use sealbound_tests::window::{Desktop, GameWindow};
use serde_json::json;

#[test]
fn the_table_shows_the_score_both_clocks_and_the_log_but_no_hash() {
    let desktop = Desktop::default();
    let [host, guest] = [(); 2].map(|()| GameWindow::start(&desktop, &[]));
    guest.join_table(&host.open_table(&["terms.series.1", "terms.clock.4"]));
    for _ in 0..2 {
        let has_mulligan = |player: &&GameWindow<'_>| player.snapshot()["prompt"] == "mulligan";
        let next = || [&host, &guest].into_iter().find(has_mulligan);
        host.wait_for("a mulligan", |_| next().is_some());
        let player = next().expect("it was just seen");
        assert!(player.snapshot()["rects"]["power.theirs"].is_array());
        player.click("button.tray");
        player.wait_for("the hand to be kept", |snapshot| snapshot["prompt"] != "mulligan");
    }
    let log = &host.wait_for("the first turn", |snapshot| snapshot["log"][0].is_string())["log"];
    let [first, second] = if log[0] == "Turn 1 · You" { [&host, &guest] } else { [&guest, &host] };
    for (player, is_own) in [(first, true), (second, false)] {
        let snapshot =
            player.wait_for("the clock", |snapshot| snapshot["clock"]["is_own"] == is_own);
        assert_eq!(snapshot["series"], json!({ "me": 0, "them": 0, "best_of": 3 }));
        assert!(snapshot["rects"]["proof"].is_null());
    }

    first.click("button.chat");
    first.click("table-emote-hello");
    let snapshot = second.wait_for("a bubble", |snapshot| snapshot["rects"]["bubble.0"].is_array());
    let left = |name: &str| snapshot["rects"][name][0].as_f64();
    assert!(left("bubble.0") > left("mana.mine"));
}
