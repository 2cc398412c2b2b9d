//! A home: its computers, its routers and its line to the internet.

use std::cell::Cell;

use super::{Access, Capture, DNS_V4, DNS_V6, enable_forwarding};
use crate::namespaces::Node;

/// In each direction. A round trip takes 30 ms to a server, and 60 ms to another home.
const LINE_DELAY_MS: u32 = 15;

/// A router's port mapping protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mapping {
    /// UPnP alone.
    Upnp,
    /// PCP, and NAT-PMP before it.
    Pcp,
    /// The router drops requests that are not of version 0, so PCP gets no answer.
    NatPmp,
}

/// A local network with one computer or more.
pub struct Home {
    /// Its first computer.
    pub computer: Node,
    /// The router next to the computers. Its interfaces are `lan` and `wan`.
    pub router: Node,
    _outer_router: Option<Node>,
    access: Access,
    number: u8,
    computer_count: Cell<u8>,
}

impl Home {
    pub(super) fn connect(internet: &Node, number: u8, access: Access) -> Self {
        let mut router = new_router(access);
        connect_line(&mut router, internet, number);
        let mut outer_router = None;
        if access == Access::TwoRouters {
            let outer = outer_router.insert(std::mem::replace(&mut router, new_router(access)));
            outer.run("ip address add 100.64.0.1/24 dev lan");
            router.connect("wan", outer, "100.64.0.2/24");
            router.run("ip route add default via 100.64.0.1");
        }
        let mut home = Self {
            computer: Node::computer(),
            router,
            _outer_router: outer_router,
            access,
            number,
            computer_count: Cell::new(0),
        };
        home.router.run(&format!(
            "ip address add {}.1/24 dev lan; ip address add {}:1/64 dev lan",
            home.ipv4_prefix(),
            home.ipv6_prefix()
        ));
        home.connect_computer(&home.computer);
        if access == Access::Upnp {
            home.enable_port_mapping(Mapping::Upnp);
        }
        home
    }

    /// Connects another computer to the local network.
    pub fn add_computer(&self) -> Node {
        let computer = Node::computer();
        self.connect_computer(&computer);
        computer
    }

    /// Has the router map ports on request.
    pub fn enable_port_mapping(&mut self, mapping: Mapping) {
        if mapping == Mapping::NatPmp {
            self.router.run("nft add rule inet filter input udp dport 5351 @th,64,8 != 0 drop");
        }
        let upnp = mapping == Mapping::Upnp;
        let [upnp, pcp] = [upnp, !upnp].map(|is_on| if is_on { "yes" } else { "no" });
        self.router.run(&format!(
            "printf '%s\\n' ext_ifname=wan listening_ip=lan enable_upnp={upnp} enable_natpmp={pcp} \
             uuid=00000000-0000-4000-8000-000000000001 'allow 1024-65535 192.168.0.0/16 1024-65535' > /run/upnp.conf"
        ));
        self.router.start_service("miniupnpd -d -f /run/upnp.conf -P /run/upnp.pid");
        self.router.wait_until("ss -lun | grep -Eq ':(1900|5351) '");
    }

    /// Whether the router has a port mapped now.
    pub fn has_mapping(&self) -> bool {
        self.router.run("nft list chain inet filter prerouting_miniupnpd").contains("dnat")
    }

    /// Starts to capture the packets that leave the local network.
    pub fn capture(&self) -> Capture<'_> {
        Capture::start(self)
    }

    /// Like real ones, all private homes have the same subnet.
    fn ipv4_prefix(&self) -> String {
        match self.access {
            Access::Public => format!("11.{}.1", self.number),
            _ => "192.168.1".to_owned(),
        }
    }

    fn ipv6_prefix(&self) -> String {
        format!("2001:db8:{}:1:", self.number)
    }

    fn connect_computer(&self, computer: &Node) {
        self.computer_count.set(self.computer_count.get() + 1);
        let last = 10 * self.number + self.computer_count.get();
        let (ipv4, ipv6) = (self.ipv4_prefix(), self.ipv6_prefix());
        computer.connect("eth0", &self.router, &format!("{ipv4}.{last}/24"));
        let dns = if self.access.has_ipv4() {
            computer.run(&format!("ip route add default via {ipv4}.1"));
            DNS_V4
        } else {
            computer.run("ip -4 address flush eth0");
            DNS_V6
        };
        if self.access.has_ipv6() {
            // Like a desktop, it sends from a temporary address beside its fixed one.
            computer.run(&format!(
                "echo 0 > /proc/sys/net/ipv6/conf/eth0/disable_ipv6
                 echo 2 > /proc/sys/net/ipv6/conf/eth0/use_tempaddr
                 ip address add {ipv6}:{last}/64 dev eth0 mngtmpaddr
                 ip route add default via {ipv6}:1"
            ));
        }
        computer.set_dns_server(dns);
    }
}

fn new_router(access: Access) -> Node {
    let router = Node::switch();
    enable_forwarding(&router);
    if access == Access::Public {
        return router;
    }
    let drop_unsolicited = "iifname wan ct state new drop;";
    let input = if access == Access::Accepting { "" } else { drop_unsolicited };
    let block_udp =
        if access == Access::UdpBlocked { "oifname wan udp dport != 53 drop;" } else { "" };
    let ports = if access.keeps_ports() { "" } else { "fully-random" };
    router.run(&format!(
        "nft 'table inet filter {{
             chain miniupnpd {{ }}
             chain prerouting_miniupnpd {{ }}
             chain postrouting_miniupnpd {{ }}
             chain input {{ type filter hook input priority 0; {input} }}
             chain forward {{ type filter hook forward priority 0; jump miniupnpd; {drop_unsolicited} {block_udp} }}
             chain prerouting {{ type nat hook prerouting priority -100; jump prerouting_miniupnpd; }}
             chain postrouting {{ type nat hook postrouting priority 100; jump postrouting_miniupnpd;
                 oifname wan meta nfproto ipv4 masquerade {ports}; }}
         }}'"
    ));
    router
}

/// Gives `router` its `wan`. Each line is a subnet of its own, so no home hears another's mDNS.
fn connect_line(router: &mut Node, internet: &Node, number: u8) {
    let line = format!("line{number}");
    router.add_delayed_pair("wan", &line, LINE_DELAY_MS);
    router.run(&format!(
        "ip link set {line} netns {}
         ip address add 11.{number}.0.2/24 dev wan
         ip address add 2001:db8:{number}::2/64 dev wan
         ip route add default via 11.{number}.0.1
         ip route add default via 2001:db8:{number}::1",
        internet.id()
    ));
    internet.run(&format!(
        "ip link set {line} up
         ip address add 11.{number}.0.1/24 dev {line}
         ip address add 2001:db8:{number}::1/64 dev {line}
         ip route add 11.{number}.1.0/24 via 11.{number}.0.2
         ip route add 2001:db8:{number}:1::/64 via 2001:db8:{number}::2"
    ));
}
