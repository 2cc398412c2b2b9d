//! The game's one UDP socket, which QUIC shares with STUN, hole punching and tunnels.
//!
//! A router's NAT mapping belongs to one local port, so all must use the same.

use std::io::{self, IoSliceMut};
use std::net::{IpAddr, SocketAddr, UdpSocket};
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::task::{Context, Poll, ready};

use quinn::udp::{RecvMeta, Transmit};
use quinn::{AsyncUdpSocket, Runtime, TokioRuntime, UdpPoller};
use socket2::{Domain, Type};
use tokio::sync::broadcast;
use tracing::info;

use super::plain_socket::PlainSocket;
use super::relay::{RelaySecret, Relays};
use super::tunnel::{Path, Payload, TunnelId, Tunnels};
use crate::logging::rate_limited;

/// Set in the first byte of every QUIC packet, and of no STUN, punch or tunnel packet.
const QUIC_BIT: u8 = 0x40;
const MAX_RAW_PACKET_BYTES: usize = 576;

/// Packets with these hop limits pass our own one or two routers, and expire before the other side's.
///
/// A router that accepts unsolicited UDP remembers a packet that comes before its own side has sent
/// one, and then gives that side another port than STUN saw.
pub(super) const OPENING_HOP_LIMITS: [u8; 2] = [2, 3];
const USUAL_HOP_LIMIT: u8 = 64;

/// A datagram that is not QUIC, and its sender.
pub(super) type RawPacket = (Vec<u8>, SocketAddr);

#[derive(Debug)]
pub(super) struct Socket {
    inner: Arc<dyn AsyncUdpSocket>,
    /// The same socket. It is locked for each send, since the hop limit is an option of the whole.
    options: Mutex<socket2::Socket>,
    raw_packets: broadcast::Sender<RawPacket>,
    /// Flips at each read, so that neither tunnels nor plain QUIC can starve the other.
    reads_tunnels_first: AtomicBool,
    pub(super) tunnels: Arc<Tunnels>,
    pub(super) relays: Relays,
    pub(super) address: SocketAddr,
}

impl Socket {
    /// Binds `address`; the IPv6 wildcard takes IPv4 too.
    pub(super) fn bind(address: SocketAddr, relay_secret: RelaySecret) -> io::Result<Self> {
        Self::bind_with(address, relay_secret, |socket| TokioRuntime.wrap_udp_socket(socket))
    }

    /// Falls back to a plain socket if `set_options` fails, as quinn's does under Wine.
    fn bind_with(
        address: SocketAddr,
        relay_secret: RelaySecret,
        set_options: impl FnOnce(UdpSocket) -> io::Result<Arc<dyn AsyncUdpSocket>>,
    ) -> io::Result<Self> {
        let socket = bind_udp(address)?;
        let inner = match set_options(socket.try_clone()?.into()) {
            Ok(inner) => inner,
            Err(error) => {
                info!(%error, "a socket option was refused, so the socket is a plain one");
                Arc::new(PlainSocket::new(socket.try_clone()?.into())?)
            }
        };
        let tunnels = Arc::new(Tunnels::default());
        let relayed = tunnels.clone();
        Ok(Self {
            address: inner.local_addr()?,
            inner,
            options: Mutex::new(socket),
            raw_packets: broadcast::channel(32).0,
            reads_tunnels_first: AtomicBool::new(false),
            tunnels,
            relays: Relays::new(relay_secret, move |from, packet| {
                relayed.receive(Path::Relay(from), packet);
            }),
        })
    }

    /// Whether a packet from this socket can get to `target`.
    pub(super) fn can_reach(&self, target: SocketAddr) -> bool {
        let (own, ip) = (self.address.ip(), target.ip());
        let same_family = own.is_ipv4() == ip.is_ipv4() || (own.is_ipv6() && own.is_unspecified());
        let one_host = !ip.is_multicast() && !ip.is_unspecified() && target.port() != 0;
        let is_real = TunnelId::of(target).is_none();
        same_family && one_host && is_real && (ip.is_loopback() || !own.is_loopback())
    }

    /// Sends a datagram that is not QUIC. It may be lost, as any datagram may.
    pub(super) fn send_raw(&self, contents: &[u8], target: SocketAddr) {
        self.send_on(&Path::Direct(target), contents, None);
    }

    /// The same on any path. A `hop_limit` applies to a direct one.
    pub(super) fn send_on(&self, path: &Path, contents: &[u8], hop_limit: Option<u8>) {
        let target = match path {
            Path::Relay(target) => return self.relays.send(contents, target),
            Path::Direct(target) if self.can_reach(*target) => *target,
            Path::Direct(_) => return,
        };
        let destination = in_family_of(self.address, target);
        let packet =
            Transmit { destination, ecn: None, contents, segment_size: None, src_ip: None };
        if let Err(error) = self.send_udp(&packet, hop_limit) {
            rate_limited!(DEBUG, peer = %target, %error, "cannot send a packet");
        }
    }

    fn send_udp(&self, packet: &Transmit, hop_limit: Option<u8>) -> io::Result<()> {
        let options = self.options.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(hop_limit) = hop_limit else { return self.inner.try_send(packet) };
        // Systems differ in which of the two options a dual-stack socket takes for IPv4.
        let set_hop_limit = |hops: u8| {
            let for_ipv6 = options.set_unicast_hops_v6(hops.into());
            options.set_ttl_v4(hops.into()).or(for_ipv6)
        };
        set_hop_limit(hop_limit)?;
        self.inner.try_send(packet).and(set_hop_limit(USUAL_HOP_LIMIT))
    }

    /// A socket that was just opened drops what is sent before the runtime has found it writable.
    pub(super) async fn writable(&self) {
        let mut poller = self.inner.clone().create_io_poller();
        let _ = std::future::poll_fn(|context| poller.as_mut().poll_writable(context)).await;
    }

    pub(super) fn raw_packets(&self) -> broadcast::Receiver<RawPacket> {
        self.raw_packets.subscribe()
    }

    fn poll_tunnels(
        &self,
        context: &mut Context,
        buffers: &mut [IoSliceMut<'_>],
        metadata: &mut [RecvMeta],
    ) -> Poll<usize> {
        let (id, packet) = ready!(self.tunnels.poll_packet(context));
        let buffer = buffers.first_mut().and_then(|buffer| buffer.get_mut(..packet.len()));
        let (Some(buffer), Some(meta)) = (buffer, metadata.first_mut()) else {
            return Poll::Ready(0);
        };
        buffer.copy_from_slice(&packet);
        let (addr, len) = (in_family_of(self.address, id.address()), packet.len());
        *meta = RecvMeta { addr, len, stride: len, ecn: None, dst_ip: None };
        Poll::Ready(1)
    }

    fn poll_udp(
        &self,
        context: &mut Context,
        buffers: &mut [IoSliceMut<'_>],
        metadata: &mut [RecvMeta],
    ) -> Poll<usize> {
        // quinn would end the endpoint at an error, but one concerns a single datagram: Windows
        // reports one that was too long, met a closed port or reached its hop limit.
        let count = ready!(self.inner.poll_recv(context, buffers, metadata))
            .inspect_err(|error| rate_limited!(DEBUG, %error, "cannot receive a packet"))
            .unwrap_or(0);
        for (buffer, meta) in buffers.iter().zip(metadata.iter_mut()).take(count) {
            let source = canonical(meta.addr);
            if TunnelId::of(source).is_some() {
                meta.len = 0;
            }
            // quinn sees these too, and drops them.
            let packets = buffer[..meta.len].chunks(meta.stride.max(1));
            for packet in packets.filter(|packet| packet[0] & QUIC_BIT == 0) {
                if Payload::begins(packet) {
                    self.tunnels.receive(Path::Direct(source), packet);
                } else {
                    let start = &packet[..packet.len().min(MAX_RAW_PACKET_BYTES)];
                    let _ = self.raw_packets.send((start.to_vec(), source));
                }
            }
        }
        Poll::Ready(count)
    }
}

/// The IPv6 wildcard takes IPv4 too.
pub(super) fn bind_udp(address: SocketAddr) -> io::Result<socket2::Socket> {
    let socket = socket2::Socket::new(Domain::for_address(address), Type::DGRAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    socket.bind(&address.into())?;
    Ok(socket)
}

/// `address` as a socket that is bound to `own` takes it.
pub(super) fn in_family_of(own: SocketAddr, address: SocketAddr) -> SocketAddr {
    match address.ip() {
        IpAddr::V4(ip) if own.is_ipv6() => (ip.to_ipv6_mapped(), address.port()).into(),
        _ => address,
    }
}

/// Turns the IPv4-mapped addresses of a dual-stack socket back into IPv4.
pub(super) fn canonical(address: SocketAddr) -> SocketAddr {
    match address.ip().to_canonical() {
        IpAddr::V4(ip) => (ip, address.port()).into(),
        IpAddr::V6(_) => address,
    }
}

impl AsyncUdpSocket for Socket {
    fn poll_recv(
        &self,
        context: &mut Context,
        buffers: &mut [IoSliceMut<'_>],
        metadata: &mut [RecvMeta],
    ) -> Poll<io::Result<usize>> {
        let mut sources = [Self::poll_udp, Self::poll_tunnels];
        if self.reads_tunnels_first.fetch_not(Ordering::Relaxed) {
            sources.reverse();
        }
        let mut polls = sources.into_iter().map(|poll| poll(self, context, buffers, metadata));
        polls.find(Poll::is_ready).unwrap_or(Poll::Pending).map(Ok)
    }

    fn create_io_poller(self: Arc<Self>) -> Pin<Box<dyn UdpPoller>> {
        self.inner.clone().create_io_poller()
    }

    fn try_send(&self, transmit: &Transmit) -> io::Result<()> {
        let Some(id) = TunnelId::of(transmit.destination) else {
            return self.send_udp(transmit, None);
        };
        if let Some(path) = self.tunnels.path(id) {
            self.send_on(&path, &id.packet(Payload::Quic, transmit.contents), None);
        }
        Ok(())
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        Ok(self.address)
    }

    fn may_fragment(&self) -> bool {
        self.inner.may_fragment()
    }

    fn max_receive_segments(&self) -> usize {
        self.inner.max_receive_segments()
    }
}

#[cfg(test)]
mod tests {
    use std::future::poll_fn;

    use super::*;

    #[tokio::test]
    async fn a_socket_whose_options_are_refused_still_sends_and_receives() {
        let refuse = |_| Err(io::ErrorKind::Unsupported.into());
        let secret = RelaySecret::derive(&crate::Identity::from_seed(&[1; 32]), b"test");
        let loopback = ([127, 0, 0, 1], 0).into();
        let bind = || Arc::new(Socket::bind_with(loopback, secret.clone(), refuse).unwrap());
        let (sender, receiver) = (bind(), bind());
        let mut raw_packets = receiver.raw_packets();
        let mut poller = sender.clone().create_io_poller();
        poll_fn(|context| poller.as_mut().poll_writable(context)).await.unwrap();
        sender.send_raw(b"\x01punch", receiver.address);

        let (mut buffer, mut metadata) = ([0; 64], [RecvMeta::default()]);
        let received = poll_fn(|context| {
            receiver.poll_recv(context, &mut [IoSliceMut::new(&mut buffer)], &mut metadata)
        });
        assert_eq!(received.await.unwrap(), 1);
        assert_eq!(raw_packets.try_recv().unwrap(), (b"\x01punch".to_vec(), sender.address));
        assert!(receiver.may_fragment(), "quinn must not probe for larger packets");
    }
}
