//! A small dual-stack internet with DNS, STUN and a relay, and the homes that are connected to it.
//!
//! miniupnpd maps no port on a private or documentation address, so its IPv4 addresses are in
//! 11.0.0.0/8. It is made of namespaces, and joined to nothing else.

mod access;
mod capture;
mod home;
mod relay_fault;
mod relay_proxy;
mod relay_server;
mod websocket;

use std::cell::Cell;

pub use access::Access;
pub use capture::Capture;
pub use home::{Home, Mapping};
pub use relay_fault::RelayFault;
pub use relay_proxy::RelayProxy;
pub use relay_server::RelayServer;

use crate::namespaces::Node;

/// The address of the relay, which has both an IPv4 and an IPv6 address.
pub const RELAY_URL: &str = "http://relay.test:3340";
const RELAY_PORT: u16 = 3340;
/// The flags that name both STUN servers.
pub const STUN: [&str; 4] = ["--stun", "stun1.test", "--stun", "stun2.test:3478"];
/// The flags that name the relay and both STUN servers.
pub const SERVERS: [&str; 6] = ["--relay", RELAY_URL, STUN[0], STUN[1], STUN[2], STUN[3]];

const DNS_V4: &str = "11.0.0.53";
const DNS_V6: &str = "2001:db8::53";

/// The router between all homes, which also runs the servers.
pub struct Internet {
    node: Node,
    home_count: Cell<u8>,
}

impl Internet {
    /// Starts DNS and STUN. No name but those of its own servers resolves.
    pub fn start() -> Self {
        let mut node = Node::computer();
        // A real path has several hops, so a packet with a short lifetime does not cross it.
        node.run(
            "for last in 53 80 100 101; do
                 ip address add 11.0.0.$last/32 dev lo
                 ip address add 2001:db8::$last/128 dev lo
             done
             ip route add blackhole default
             ip -6 route add blackhole default
             nft 'table inet hops { chain forward {
                 type filter hook forward priority 0; ip ttl < 6 drop; ip6 hoplimit < 6 drop;
             }; }'",
        );
        enable_forwarding(&node);
        node.start_service(&format!(
            "dnsmasq --keep-in-foreground --conf-file=/dev/null --pid-file --user=root \
             --no-resolv --no-hosts --local=/#/ --log-queries --log-facility=- \
             --bind-interfaces --listen-address={DNS_V4},{DNS_V6} \
             --host-record=relay.test,11.0.0.80,2001:db8::80 \
             --host-record=stun1.test,11.0.0.100,2001:db8::100 \
             --host-record=stun2.test,11.0.0.101,2001:db8::101"
        ));
        node.start_service(
            "turnserver -n --stun-only --no-cli --no-tls --no-dtls --no-tcp --no-rfc5780 \
             -L 11.0.0.100 -L 11.0.0.101 -L 2001:db8::100 -L 2001:db8::101 --relay-threads 0 \
             --log-file stdout --pidfile /run/turn.pid --db /run/turn.db",
        );
        node.wait_until("ss -lun | grep -qF ::53]:53 && ss -lun | grep -qF ::101]:3478");
        Self { node, home_count: Cell::new(0) }
    }

    /// Starts the relay at [`RELAY_URL`].
    pub fn start_relay(&self) -> RelayServer {
        RelayServer::start(&self.node, RELAY_PORT)
    }

    /// The same, behind a proxy that watches it and can make it faulty.
    pub fn start_relay_behind_proxy(&self) -> RelayProxy {
        RelayProxy::start(&self.node)
    }

    /// Connects a new home.
    pub fn add_home(&self, access: Access) -> Home {
        self.home_count.set(self.home_count.get() + 1);
        Home::connect(&self.node, self.home_count.get(), access)
    }

    /// Drops, or passes again, every packet from one home to another. The servers stay in reach.
    pub fn set_direct_paths_blocked(&self, blocked: bool) {
        let policy = if blocked { "drop" } else { "accept" };
        self.node.run(&format!("nft 'add chain inet hops forward {{ policy {policy}; }}'"));
    }

    /// The names that the DNS server has been asked for, sorted and each once.
    pub fn queried_names(&self) -> Vec<String> {
        let names = self.node.run(r"grep -oP 'query\[\w+\] \K\S+' /run/services.log | sort -u");
        names.lines().map(str::to_owned).collect()
    }
}

fn enable_forwarding(router: &Node) {
    router.run(
        "echo 1 > /proc/sys/net/ipv4/ip_forward; echo 1 > /proc/sys/net/ipv6/conf/all/forwarding",
    );
}
