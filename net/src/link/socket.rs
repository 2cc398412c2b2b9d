//! The game's one UDP socket, which QUIC shares with STUN and hole punching.
//!
//! A router's NAT mapping belongs to one local port, so all three must use the same.

use std::io::{self, IoSliceMut};
use std::net::{IpAddr, SocketAddr, UdpSocket};
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use quinn::udp::{RecvMeta, Transmit};
use quinn::{AsyncUdpSocket, Runtime, TokioRuntime, UdpPoller};
use socket2::{Domain, Type};
use tokio::sync::broadcast;
use tracing::info;

use super::plain_socket::PlainSocket;
use crate::logging::rate_limited;

/// Set in the first byte of every QUIC packet, and of no STUN or punch packet.
const QUIC_BIT: u8 = 0x40;
const MAX_RAW_PACKET_BYTES: usize = 576;

/// A datagram that is not QUIC, and its sender.
pub(super) type RawPacket = (Vec<u8>, SocketAddr);

#[derive(Debug)]
pub(super) struct Socket {
    inner: Arc<dyn AsyncUdpSocket>,
    raw_packets: broadcast::Sender<RawPacket>,
    pub(super) address: SocketAddr,
}

impl Socket {
    /// Binds `address`; the IPv6 wildcard takes IPv4 too.
    pub(super) fn bind(address: SocketAddr) -> io::Result<Self> {
        Self::bind_with(address, |socket| TokioRuntime.wrap_udp_socket(socket))
    }

    /// Falls back to a plain socket if `set_options` fails, as quinn's does under Wine.
    fn bind_with(
        address: SocketAddr,
        set_options: impl FnOnce(UdpSocket) -> io::Result<Arc<dyn AsyncUdpSocket>>,
    ) -> io::Result<Self> {
        let socket = socket2::Socket::new(Domain::for_address(address), Type::DGRAM, None)?;
        if address.is_ipv6() {
            socket.set_only_v6(false)?;
        }
        socket.bind(&address.into())?;
        let inner = match set_options(socket.try_clone()?.into()) {
            Ok(inner) => inner,
            Err(error) => {
                info!(%error, "a socket option was refused, so the socket is a plain one");
                Arc::new(PlainSocket::new(socket.into())?)
            }
        };
        Ok(Self { address: inner.local_addr()?, inner, raw_packets: broadcast::channel(32).0 })
    }

    /// Whether a packet from this socket can get to `target`.
    pub(super) fn can_reach(&self, target: SocketAddr) -> bool {
        let (own, ip) = (self.address.ip(), target.ip());
        let same_family = own.is_ipv4() == ip.is_ipv4() || (own.is_ipv6() && own.is_unspecified());
        let one_host = !ip.is_multicast() && !ip.is_unspecified() && target.port() != 0;
        same_family && one_host && (ip.is_loopback() || !own.is_loopback())
    }

    /// Sends a datagram that is not QUIC. It may be lost, as any datagram may.
    pub(super) fn send_raw(&self, contents: &[u8], target: SocketAddr) {
        if !self.can_reach(target) {
            return;
        }
        let destination = match target.ip() {
            IpAddr::V4(ip) if self.address.is_ipv6() => (ip.to_ipv6_mapped(), target.port()).into(),
            _ => target,
        };
        let packet =
            Transmit { destination, ecn: None, contents, segment_size: None, src_ip: None };
        if let Err(error) = self.inner.try_send(&packet) {
            rate_limited!(DEBUG, peer = %target, %error, "cannot send a STUN or punch packet");
        }
    }

    pub(super) fn raw_packets(&self) -> broadcast::Receiver<RawPacket> {
        self.raw_packets.subscribe()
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
        let count = ready!(self.inner.poll_recv(context, buffers, metadata))?;
        for (buffer, meta) in buffers.iter().zip(metadata.iter()).take(count) {
            let packet = &buffer[..meta.len.min(meta.stride).min(MAX_RAW_PACKET_BYTES)];
            // quinn sees these too, and drops them.
            if packet.first().is_some_and(|first| first & QUIC_BIT == 0) {
                let _ = self.raw_packets.send((packet.to_vec(), canonical(meta.addr)));
            }
        }
        Poll::Ready(Ok(count))
    }

    fn create_io_poller(self: Arc<Self>) -> Pin<Box<dyn UdpPoller>> {
        self.inner.clone().create_io_poller()
    }

    fn try_send(&self, transmit: &Transmit) -> io::Result<()> {
        self.inner.try_send(transmit)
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
        let bind = || Arc::new(Socket::bind_with(([127, 0, 0, 1], 0).into(), refuse).unwrap());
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
