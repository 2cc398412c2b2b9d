//! `doctor --internet` in homes of several kinds.

use sealbound_tests::internet::{Access, Home, Internet, Mapping, RELAY_URL, SERVERS, STUN};
use sealbound_tests::namespaces;

use crate::player::{Player, text};

/// Asserts whether the router, STUN and the relay pass, and some words of each message.
#[track_caller]
fn assert_steps(home: &Home, flags: &[&str], expected: [(bool, &str); 3]) {
    let exit = Player::at(&home.computer).start(&[&["doctor"], flags].concat()).finish();
    let steps: Vec<_> = exit.all("check").skip_while(|check| check["name"] != "router").collect();
    assert_eq!(
        steps.iter().map(|step| &step["name"]).collect::<Vec<_>>(),
        ["router", "stun", "relay"]
    );
    for (step, (ok, words)) in steps.into_iter().zip(expected) {
        let message = text(&step["message"]);
        assert!(step["ok"] == ok && message.contains(words), "{step}");
        assert!(!message.contains('.'), "the report must name no address or server: {step}");
    }
}

#[test]
fn each_step_is_reported_for_each_kind_of_home() {
    if !namespaces::are_available() {
        return;
    }
    let internet = Internet::start();
    let _relay = internet.start_relay();
    let (seen, relay) = ((true, "public address"), (true, "answers in"));
    for (access, steps) in [
        (Access::Public, [(true, "no router has to"), seen, relay]),
        (Access::Upnp, [(true, "forwards a port"), (false, "port changes"), relay]),
        (Access::UdpBlocked, [(false, "turn UPnP on"), (false, "lets UDP out"), relay]),
    ] {
        let home = internet.add_home(access);
        assert_steps(&home, &SERVERS, steps);
        assert!(access != Access::Upnp || !home.has_mapping());
    }
}

#[test]
fn a_upnp_router_that_gives_no_external_address_is_behind_a_second_one() {
    if !namespaces::are_available() {
        return;
    }
    let internet = Internet::start();
    let mut home = internet.add_home(Access::TwoRouters);
    home.enable_port_mapping(Mapping::Upnp);
    let steps = [(false, "behind a second one"), (true, "public address"), (true, "not checked")];
    assert_steps(&home, &STUN, steps);
}

#[test]
fn a_named_server_keeps_every_default_one_out() {
    if !namespaces::are_available() {
        return;
    }
    let internet = Internet::start();
    let home = internet.add_home(Access::Upnp);
    let mapped = (true, "forwards a port");
    Player::at(&home.computer).start(&["doctor"]).finish();
    let steps = [mapped, (true, "not checked"), (false, "does not answer")];
    assert_steps(&home, &["--internet", "--relay", RELAY_URL], steps);
    assert_eq!(internet.queried_names(), ["relay.test"]);

    // This internet's DNS knows none of the default servers.
    assert_steps(&home, &["--internet"], [mapped, (false, "no STUN server"), (false, "not found")]);
    assert!(internet.queried_names().iter().any(|name| name == "stun.cloudflare.com"));
}
