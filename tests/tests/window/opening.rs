//! Invite links and record files that the desktop opens, and invites inside pasted text.

use sealbound_net::PublicKey;
use sealbound_net::link::{Invite, InviteCode};
use sealbound_tests::window::{Config, Desktop, GameWindow};

/// How many UDP sockets are open on the desktop, by any program.
fn udp_sockets(desktop: &Desktop) -> usize {
    let listed = desktop.command("ss").args(["--udp", "--all", "--no-header"]).output();
    String::from_utf8_lossy(&listed.expect("ss runs").stdout).lines().count()
}

fn invite(port: u16) -> Invite {
    let addresses = vec![([127, 0, 0, 1], port).into()];
    Invite { addresses, key: PublicKey([7; 32]).into(), token: None }
}

#[test]
fn a_copied_link_fills_in_the_join_screen_and_connects_on_a_click() {
    let desktop = Desktop::default();
    let host = GameWindow::start_with(&Config::for_pictures("en"), &desktop, &[]);
    let invite = host.open_table(&[]);
    host.keep_picture("hosting");
    host.click("host.link");
    let link = format!("sealbound://join/{invite}");
    host.wait_for("the link on the clipboard", |_| host.clipboard() == link);

    let sent = format!("{}/", link.to_uppercase());
    let guest = GameWindow::start_with(&Config::for_pictures("zh"), &desktop, &["open", &sent]);
    guest.wait_for_screen("join");
    guest.keep_picture("link");
    guest.click("join.connect");
    guest.click("terms.accept");
    host.wait_for_screen("table");
}

#[test]
fn a_link_opens_no_socket_and_a_stray_enter_does_not_connect() {
    let desktop = Desktop::default();
    let player =
        GameWindow::start(&desktop, &["open", &InviteCode::new(invite(7777), None).link()]);
    player.wait_for("the focus on Back", |snapshot| snapshot["focus"] == "page.back");
    assert_eq!(udp_sockets(&desktop), 0);
    player.press("Return");
    player.wait_for_screen("menu");
    player.click("menu.join");
    player.wait_for("the usual search for hosts", |_| udp_sockets(&desktop) > 0);
}

#[test]
fn what_cannot_be_opened_is_explained_in_the_window() {
    let desktop = Desktop::default();
    for (target, screen, reason) in [
        ("sealbound://127.0.0.1:7777", "join", "mistyped"),
        ("file:///no/last%20night.record", "picker", "/no/last night.record"),
    ] {
        let shown = GameWindow::start(&desktop, &["open", target]).wait_for_screen(screen);
        assert!(shown["error"].as_str().is_some_and(|error| error.contains(reason)), "{shown}");
    }
}

#[test]
fn a_record_opens_in_the_viewer() {
    let record = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/0.1.0/small.record");
    let desktop = Desktop::default();
    let player = GameWindow::start(&desktop, &["open", record]);
    player.wait_for("the viewer", |snapshot| snapshot["replay"].is_object());
}

#[test]
fn the_join_screen_takes_a_whole_mail_and_refuses_two_invites() {
    let desktop = Desktop::default();
    let (host, guest) = (GameWindow::start(&desktop, &[]), GameWindow::start(&desktop, &[]));
    let code = host.open_table(&[]);
    guest.ask_to_join(&format!("{code} or {}", invite(9)));
    let refusal = guest.wait_for("an error", |snapshot| snapshot["error"].is_string());
    assert!(refusal["error"].as_str().is_some_and(|error| error.contains("several")), "{refusal}");
    guest.click("page.back");

    let chatter = "> We should play again, 好吗?\n".repeat(300);
    guest.join_table(&format!("{chatter}> {}\n> {}.\n-- \nAnn", &code[..30], &code[30..]));
    host.wait_for_screen("table");
}
