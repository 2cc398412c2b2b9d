//! Two friends at real windows: an invite through a relay, the list, and challenges.

use sealbound_tests::internet::{Access, Internet, RELAY_URL};
use sealbound_tests::namespaces;
use sealbound_tests::window::{Config, Desktop, GameWindow};
use serde_json::{Value, json};

/// Ann plays in English, and Bo in Chinese.
fn open_windows(desktops: &[Desktop; 2]) -> [GameWindow<'_>; 2] {
    [(0, "Ann", "en"), (1, "小波", "zh")].map(|(index, name, language)| {
        let mut config = Config::for_pictures(language);
        (config.settings["name"], config.settings["relay"]) = (name.into(), RELAY_URL.into());
        GameWindow::start_with(&config, &desktops[index], &[])
    })
}

/// The guest accepts the terms and concedes, and both leave the result for the screen `home`.
fn play_a_match([host, guest]: [&GameWindow<'_>; 2], path: &str, homes: [&str; 2]) {
    guest.click("terms.accept");
    for player in [host, guest] {
        player.wait_for(path, |snapshot| snapshot["path"] == path);
    }
    host.keep_picture(&format!("table-{path}-{}", homes[0]));
    guest.concede();
    for (player, home) in [host, guest].into_iter().zip(homes) {
        player.wait_for("the verdict", |snapshot| snapshot["verdict"] == "verified");
        player.click("result.menu");
        player.wait_for_screen(home);
    }
}

fn wait_until_online(player: &GameWindow<'_>, names: &[&str]) -> Value {
    player.wait_for("who is online", |snapshot| snapshot["online"] == json!(names))
}

#[test]
fn one_invite_connects_through_the_relay_and_then_a_click_is_enough() {
    if !namespaces::are_available() {
        return;
    }
    let internet = Internet::start();
    let _relay = internet.start_relay();
    let homes = [Access::RandomPorts; 2].map(|access| internet.add_home(access));
    let desktops = homes.each_ref().map(|home| Desktop::at(&home.computer));
    let [ann, bo] = open_windows(&desktops);

    ann.open_table(&[]);
    assert_eq!(internet.queried_names(), [""; 0]);
    ann.click("host.internet");
    let invite = ann.wait_for("the relay", |snapshot| snapshot["relay"] == true)["invite"].clone();
    ann.keep_picture("hosting");
    let capture = homes[1].capture();
    bo.ask_to_join(invite.as_str().expect("the invite is text"));
    bo.click("consent.remember");
    bo.keep_picture("consent");
    assert_eq!(capture.finish(), [""; 0], "nothing leaves before the guest agrees");
    bo.click("consent.allow");
    play_a_match([&ann, &bo], "relay", ["menu"; 2]);
    let settings = std::fs::read_to_string(bo.profile().join("settings.json")).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&settings).unwrap()["allow_internet_invites"], true);

    for player in [&ann, &bo] {
        player.click("menu.friends");
        wait_until_online(player, &[]);
        player.click("friends.relay");
    }
    wait_until_online(&ann, &["小波"]);
    wait_until_online(&bo, &["Ann"]);
    ann.keep_picture("friends-en");
    bo.keep_picture("friends-zh");
    bo.click("friends.play.0");
    ann.wait_for("the alert", |snapshot| snapshot["challenger"] == "小波");
    ann.keep_picture("alert-en");
    bo.keep_picture("challenging-zh");
    ann.click("challenge.accept");
    play_a_match([&bo, &ann], "relay", ["menu", "friends"]);
}

#[test]
fn a_friend_on_the_local_network_is_alerted_anywhere_and_can_be_renamed_and_removed() {
    if !namespaces::are_available() {
        return;
    }
    let internet = Internet::start();
    let home = internet.add_home(Access::Dropping);
    let second_computer = home.add_computer();
    let desktops = [&home.computer, &second_computer].map(Desktop::at);
    let capture = home.capture();
    let [ann, bo] = open_windows(&desktops);
    bo.ask_to_join(&ann.open_table(&[]));
    play_a_match([&ann, &bo], "direct", ["menu"; 2]);

    ann.click("menu.friends");
    wait_until_online(&ann, &["小波"]);
    bo.keep_picture("menu-zh");
    bo.click("menu.settings");
    ann.click("friends.play.0");
    bo.wait_for("the alert", |snapshot| snapshot["challenger"] == "Ann");
    bo.keep_picture("alert-zh");
    ann.keep_picture("challenging-en");
    bo.press("F6");
    ann.wait_for("the refusal", |it| it["error"] == "小波 does not want to play now.");
    ann.click("lobby.retry");
    bo.click("challenge.accept");
    bo.click("terms.decline");
    ann.wait_for("the second refusal", |it| it["error"].to_string().contains("your terms"));
    ann.click("lobby.retry");
    bo.click("challenge.accept");
    play_a_match([&ann, &bo], "direct", ["menu", "settings"]);

    ann.click("menu.friends");
    ann.click("friends.rename.0");
    ann.wait_for("the field", |snapshot| snapshot["focus"] == "friends.name");
    ann.paste("Bo");
    ann.keep_picture("renaming-en");
    ann.press("Return");
    wait_until_online(&ann, &["Bo"]);
    bo.click("page.back");
    bo.click("menu.friends");
    wait_until_online(&bo, &["Ann"]);
    ann.click("friends.remove.0");
    ann.keep_picture("removing-en");
    ann.click("friends.confirm");
    ann.wait_for("the empty list", |snapshot| snapshot["friends"] == json!([]));
    assert_eq!(wait_until_online(&bo, &[])["friends"], json!(["Ann"]));
    assert_eq!(capture.finish(), [""; 0], "with internet play off, nothing leaves the home");
}

#[test]
fn resuming_a_match_calls_an_opponent_who_is_at_the_menu() {
    if !namespaces::are_available() {
        return;
    }
    let internet = Internet::start();
    let home = internet.add_home(Access::Dropping);
    let second_computer = home.add_computer();
    let desktops = [&home.computer, &second_computer].map(Desktop::at);
    let windows = open_windows(&desktops);
    windows[1].join_table(&windows[0].open_table(&[]));
    windows.iter().for_each(|player| drop(player.wait_for_screen("table")));
    let [ann, bo] = windows.map(|player| player.kill_and_restart(&Config::for_pictures("en")));

    bo.click("menu.resume");
    bo.keep_picture("unfinished-en");
    bo.click("resume.match.0");
    ann.wait_for("the alert", |snapshot| snapshot["challenger"] == "小波");
    ann.keep_picture("alert-unfinished-en");
    ann.click("challenge.accept");
    for player in [&ann, &bo] {
        player.wait_for("the link", |it| it["path"] == "direct" && it["challenger"].is_null());
    }
    bo.concede();
    ann.wait_for("the verdict", |snapshot| snapshot["verdict"] == "verified");
}
