//! The host's and the guest's screens on a computer whose cable is plugged in late.

use sealbound_tests::namespaces::{self, Node};
use sealbound_tests::window::{Config, Desktop, GameWindow};

#[test]
fn both_screens_say_that_there_is_no_network_until_there_is_one() {
    if !namespaces::are_available() {
        return;
    }
    for language in ["en", "zh"] {
        let (computer, switch) = (Node::computer(), Node::switch());
        let desktop = Desktop::at(&computer);
        let player = GameWindow::start_with(&Config::for_pictures(language), &desktop, &[]);
        let shows_network = |has_network: bool, picture: &str| {
            player.wait_for(picture, |it| it["has_network"] == has_network);
            player.keep_picture(&format!("{picture}-{language}"));
        };
        player.click("menu.join");
        shows_network(false, "join-no-network");
        computer.connect("eth0", &switch, "10.0.0.1/24");
        shows_network(true, "join-empty-list");
        player.click("page.back");

        let invite = player.open_table(&[]);
        computer.run("ip link set eth0 down");
        shows_network(false, "host-no-network");
        computer.run("ip link set eth0 up");
        player.wait_for("the first invite", |it| {
            it["has_network"] == true && it["invite"] == *invite
        });
    }
}
