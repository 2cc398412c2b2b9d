//! The binding request of STUN (RFC 8489), which asks a server for our public address.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::timeout;

use crate::link::socket::Socket;
use crate::link::{Destination, random};
use crate::logging::rate_limited;

const BINDING_REQUEST: [u8; 2] = [0, 1];
const BINDING_SUCCESS: [u8; 2] = [1, 1];
const XOR_MAPPED_ADDRESS: [u8; 2] = [0, 0x20];
const MAGIC_COOKIE: [u8; 4] = [0x21, 0x12, 0xa4, 0x42];
/// The wait for an answer doubles after each request, as in section 6.2.1 of the RFC.
const FIRST_WAIT: Duration = Duration::from_millis(500);
const REQUESTS: u32 = 3;

/// The magic cookie and the transaction id, which also mask the address in the answer.
type Transaction = [u8; 16];

/// A STUN server.
pub(super) struct Server {
    destination: Destination,
    /// Where it answered last time. A silent server is looked up again.
    address: Option<SocketAddr>,
}

impl Server {
    pub(super) fn new(destination: Destination) -> Self {
        Self { destination, address: None }
    }

    /// The address at which this server sees `socket`.
    async fn ask(&mut self, socket: &Socket) -> Option<SocketAddr> {
        let server = match self.address.take() {
            Some(known) => known,
            None => self.resolve(socket).await?,
        };
        let id = transaction();
        let request = [&BINDING_REQUEST[..], &[0, 0], &id].concat();
        let mut packets = socket.raw_packets();
        socket.writable().await;
        for attempt in 0..REQUESTS {
            socket.send_raw(&request, server);
            let answer = async {
                loop {
                    let Ok((packet, _)) = packets.recv().await else { continue };
                    if let Some(seen) = read_answer(&packet, &id) {
                        return seen;
                    }
                }
            };
            if let Ok(seen) = timeout(FIRST_WAIT * 2u32.pow(attempt), answer).await {
                self.address = Some(server);
                return Some(seen);
            }
        }
        rate_limited!(DEBUG, %server, "a STUN server did not answer");
        None
    }

    /// IPv4 where the server has it: that is where routers translate.
    async fn resolve(&self, socket: &Socket) -> Option<SocketAddr> {
        let all = self.destination.resolve().await.ok()?;
        let usable = all.into_iter().filter(|&server| socket.can_reach(server)).min();
        rate_limited!(DEBUG, ?usable, "STUN server resolved");
        usable
    }
}

/// Asks all `servers` together, and gives the addresses that they saw, each to `on_answer` at once.
pub(super) async fn ask_all(
    socket: &Arc<Socket>,
    servers: &mut Vec<Server>,
    mut on_answer: impl FnMut(SocketAddr),
) -> Vec<SocketAddr> {
    let mut questions = JoinSet::new();
    for mut server in servers.drain(..) {
        let socket = socket.clone();
        questions.spawn(async move { (server.ask(&socket).await, server) });
    }
    let mut seen = Vec::new();
    while let Some(Ok((answer, server))) = questions.join_next().await {
        seen.extend(answer.inspect(|&address| on_answer(address)));
        servers.push(server);
    }
    seen
}

fn transaction() -> Transaction {
    let mut id: Transaction = random();
    id[..MAGIC_COOKIE.len()].copy_from_slice(&MAGIC_COOKIE);
    id
}

fn read_answer(packet: &[u8], id: &Transaction) -> Option<SocketAddr> {
    let mut attributes = packet.strip_prefix(&BINDING_SUCCESS)?.get(2..)?.strip_prefix(id)?;
    loop {
        let (kind, rest) = attributes.split_first_chunk()?;
        let (length, rest) = rest.split_first_chunk()?;
        let length = usize::from(u16::from_be_bytes(*length));
        if *kind == XOR_MAPPED_ADDRESS {
            let (port, ip) = rest.get(2..length)?.split_first_chunk::<2>()?;
            let ip = match ip.len() {
                4 => IpAddr::from(unmask::<4>(ip, id)),
                16 => IpAddr::from(unmask::<16>(ip, id)),
                _ => return None,
            };
            return Some(SocketAddr::new(ip, u16::from_be_bytes(unmask(port, id))));
        }
        attributes = rest.get(length.next_multiple_of(4)..)?;
    }
}

fn unmask<const N: usize>(masked: &[u8], id: &Transaction) -> [u8; N] {
    std::array::from_fn(|index| masked[index] ^ id[index])
}

#[cfg(test)]
mod tests {
    use super::*;

    const ID: Transaction = *b"\x21\x12\xa4\x42twelve bytes";

    /// A padded attribute of another kind, then 192.0.2.1:32853.
    fn answer() -> Vec<u8> {
        let other = b"\x80\x22\x00\x03abc\x00";
        let address = b"\x00\x20\x00\x08\x00\x01\xa1\x47\xe1\x12\xa6\x43";
        [&b"\x01\x01\x00\x14"[..], &ID, other, address].concat()
    }

    #[test]
    fn reads_the_address_in_an_answer_to_its_own_question() {
        assert_eq!(read_answer(&answer(), &ID), "192.0.2.1:32853".parse().ok());
        assert_eq!(read_answer(&answer(), &transaction()), None);
    }

    #[test]
    fn reads_the_ipv6_sample_of_rfc_5769() {
        let id = *b"\x21\x12\xa4\x42\xb7\xe7\xa7\x01\xbc\x34\xd6\x86\xfa\x87\xdf\xae";
        let masked = b"\x01\x13\xa9\xfa\xa5\xd3\xf1\x79\xbc\x25\xf4\xb5\xbe\xd2\xb9\xd9";
        let answer = [&b"\x01\x01\x00\x18"[..], &id, b"\x00\x20\x00\x14\x00\x02\xa1\x47", masked];
        let address = "[2001:db8:1234:5678:11:2233:4455:6677]:32853".parse().unwrap();
        assert_eq!(read_answer(&answer.concat(), &id), Some(address));
    }

    #[test]
    fn a_cut_or_changed_answer_never_panics() {
        for index in 0..answer().len() {
            assert_eq!(read_answer(&answer()[..index], &ID), None);
            for byte in 0..=u8::MAX {
                let mut changed = answer();
                changed[index] = byte;
                read_answer(&changed, &ID);
            }
        }
    }
}
