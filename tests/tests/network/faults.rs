//! Matches over a slow and lossy network, through a partition and a change of address.

use std::time::Duration;

use sealbound_tests::namespaces::{self, Node};
use sealbound_tests::scaled;

use crate::player::{Player, assert_verified, wait_for_step};

/// Makes `computer` drop this share of the packets that reach it.
fn drop_packets(computer: &Node, percent: u8) {
    computer.run(&format!(
        "nft 'flush ruleset; add table inet t; add chain inet t in {{ type filter hook input priority 0; }}
              add rule inet t in numgen random mod 100 <= {} drop'",
        percent - 1
    ));
}

/// Delays the switch's `port` by 150 ms in each direction.
fn delay(switch: &mut Node, port: &str) {
    switch.add_delayed_pair("near", "far", 150);
    switch.run(&format!(
        "ip link add slow up type bridge mcast_snooping 0
         ip link set near master slow; ip link set far master lan; ip link set {port} master slow"
    ));
}

#[test]
fn a_match_survives_delay_loss_a_partition_and_a_new_guest_address() {
    if !namespaces::are_available() {
        return;
    }
    let (mut switch, computers) = (Node::switch(), [Node::computer(), Node::computer()]);
    computers[0].connect("eth0", &switch, "10.0.0.1/24");
    let port = computers[1].connect("eth0", &switch, "10.0.0.2/24");
    delay(&mut switch, &port);
    let set_loss = |percent| computers.iter().for_each(|computer| drop_packets(computer, percent));
    set_loss(20);

    let [ann, bo] = computers.each_ref().map(Player::at);
    let (mut host, invite) = ann.host(&[]);
    let mut guest = bo.join(&invite, &[]);
    wait_for_step(&mut host, scaled(4, 20));
    computers[1].run("ip address flush eth0; ip address add 10.0.0.22/24 dev eth0");
    wait_for_step(&mut host, scaled(12, 40));

    set_loss(100);
    host.expect("link_lost");
    guest.expect("link_lost");
    // Detecting the loss already took at least ten seconds of the partition.
    assert!(
        !host
            .events_within(Duration::from_secs(scaled(0, 50)))
            .contains(&"link_restored".to_owned())
    );
    set_loss(20);
    host.expect("link_restored");

    // The short version plays the rest without delay or loss.
    if scaled(true, false) {
        computers.iter().for_each(|computer| drop(computer.run("nft flush ruleset")));
        switch.run(&format!("ip link set {port} master lan"));
    }
    for exit in assert_verified(host, guest) {
        let restored = exit.all("link_restored").count();
        println!("{}, {restored} reconnects", exit.result());
    }
}
