//! The flags that turn internet play on, and name its servers.

use sealbound_net::link::{Destination, DestinationError, RelayUrl, RelayUrlError};

use crate::profile::RelayChoice;
use crate::session::InternetPlay;
use crate::settings::Settings;

const STUN_PORT: u16 = 3478;

#[derive(Debug, clap::Args)]
pub(super) struct InternetFlags {
    /// Use the internet: the router's port mapping, public STUN servers and a public relay
    #[arg(long)]
    internet: bool,
    /// As --internet, with this STUN server and no public server; may be given several times
    #[arg(long, value_name = "ADDR", value_parser = parse_stun)]
    stun: Vec<Destination>,
    /// As --internet, with this relay or none, and no public server
    #[arg(long, value_name = "URL|none", value_parser = parse_relay)]
    relay: Option<RelayChoice>,
}

impl InternetFlags {
    pub(super) fn names_a_server(&self) -> bool {
        !self.stun.is_empty() || self.relay.is_some()
    }

    pub(super) fn internet_play(self, settings: &Settings) -> Option<InternetPlay> {
        if !self.names_a_server() {
            return self.internet.then(|| InternetPlay::usual(settings));
        }
        let own_relay = settings.own_relay().ok().flatten().filter(|relay| !relay.is_public());
        let relay = self.relay.unwrap_or(RelayChoice::NotPublic(own_relay));
        Some(InternetPlay { stun_servers: self.stun, relay })
    }
}

fn parse_stun(text: &str) -> Result<Destination, DestinationError> {
    Destination::parse_address(text, STUN_PORT)
}

fn parse_relay(text: &str) -> Result<RelayChoice, RelayUrlError> {
    if text.trim().eq_ignore_ascii_case("none") {
        return Ok(RelayChoice::None);
    }
    text.parse::<RelayUrl>().map(|url| RelayChoice::NotPublic(Some(url)))
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[derive(Parser)]
    struct Line {
        #[command(flatten)]
        flags: InternetFlags,
    }

    /// How many STUN servers and relays a host uses, and whether a guest would take an invite's
    /// public relay and its other relay.
    fn servers(line: &str) -> Option<(usize, usize, [bool; 2])> {
        let flags =
            Line::parse_from(["sealbound"].into_iter().chain(line.split_whitespace())).flags;
        let play = flags.internet_play(&Settings::default())?;
        let theirs = [RelayUrl::public().remove(0), "https://their.example".parse().unwrap()];
        Some((play.stun_servers.len(), play.relays().len(), theirs.map(|url| play.allows(&url))))
    }

    #[test]
    fn naming_any_server_rules_out_every_public_one() {
        assert_eq!(servers(""), None);
        assert_eq!(servers("--internet"), Some((2, 4, [true, true])));
        assert_eq!(servers("--internet --stun 192.0.2.1"), Some((1, 0, [false, true])));
        assert_eq!(servers("--internet --relay http://own.example"), Some((0, 1, [false, true])));
        assert_eq!(servers("--relay None --stun 192.0.2.1"), Some((1, 0, [false, false])));
    }
}
