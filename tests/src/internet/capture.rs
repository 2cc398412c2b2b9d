//! A packet capture of what leaves a home.

use super::{DNS_V4, Home};
use crate::namespaces::Service;

/// All but the router's own neighbour discovery and multicast reports.
const FILTER: &str =
    "ip or (ip6 and not dst net ff02::/16 and not (icmp6 and ip6[40] >= 133 and ip6[40] <= 137))";
/// The port of the packet that marks the end of a capture.
const DISCARD_PORT: u16 = 9;

/// tcpdump on the outer side of a home's router. The DNS server is outside, so queries show too.
pub struct Capture<'a> {
    home: &'a Home,
    _tcpdump: Service,
}

impl<'a> Capture<'a> {
    pub(super) fn start(home: &'a Home) -> Self {
        home.router.run("rm -f /run/capture /run/tcpdump.log");
        let tcpdump = home.router.spawn(&format!(
            "sh -c 'exec tcpdump -Z root -n -l --immediate-mode -i wan -Q out \"{FILTER}\" \
             >/run/capture 2>/run/tcpdump.log'"
        ));
        home.router.wait_until("grep -qs listening /run/tcpdump.log");
        Self { home, _tcpdump: tcpdump }
    }

    /// Ends the capture, and gives a line for each packet.
    ///
    /// A last packet from the computer must show up, which proves that no earlier one is pending.
    pub fn finish(self) -> Vec<String> {
        self.home.computer.run(&format!("bash -c 'echo > /dev/udp/{DNS_V4}/{DISCARD_PORT}'"));
        let marker = format!("{DNS_V4}.{DISCARD_PORT}:");
        self.home.router.wait_until(&format!("grep -qF {marker} /run/capture"));
        let packets = self.home.router.run("cat /run/capture");
        packets.lines().filter(|line| !line.contains(&marker)).map(str::to_owned).collect()
    }
}
