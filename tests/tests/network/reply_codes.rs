//! With no relay, a reply code gets two players through their routers.

use sealbound_tests::internet::{Access, Internet, STUN};
use sealbound_tests::namespaces;

use crate::player::{Player, assert_verified, paths, text};

fn play_with_a_reply_code(pair: [Access; 2]) {
    if !namespaces::are_available() {
        return;
    }
    let internet = Internet::start();
    let homes = pair.map(|access| internet.add_home(access));
    let [ann, bo] = homes.each_ref().map(|home| Player::at(&home.computer));
    let flags = [&STUN[..], &["--relay", "none", "--wait", "30", "--log", "debug"]].concat();
    let (mut host, invite) = ann.host(&flags);
    let mut guest = bo.join(&invite, &flags);
    host.type_line(&text(&guest.expect("reply")["code"]));
    guest.expect("started");
    for exit in assert_verified(host, guest) {
        assert_eq!(paths(&exit), ["direct"]);
    }
}

#[test]
fn a_reply_code_passes_routers_that_drop_unsolicited_packets() {
    play_with_a_reply_code([Access::Dropping, Access::TwoRouters]);
}

#[test]
fn a_reply_code_passes_a_hosts_router_that_accepts_unsolicited_packets() {
    play_with_a_reply_code([Access::Accepting, Access::Dropping]);
}

#[test]
fn a_reply_code_passes_a_guests_router_that_accepts_unsolicited_packets() {
    play_with_a_reply_code([Access::Dropping, Access::Accepting]);
}

#[test]
fn a_reply_code_passes_two_ipv6_firewalls() {
    play_with_a_reply_code([Access::Ipv6Firewall; 2]);
}
