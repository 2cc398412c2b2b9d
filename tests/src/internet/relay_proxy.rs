//! A proxy in front of the real relay, which reads all that passes and can mistreat datagrams.
//!
//! A thread cannot enter a namespace without `unsafe`, so socat joins it to Unix sockets.

use std::io::{self, BufReader, Write};
use std::net::Shutdown;
use std::os::unix::net::{UnixListener, UnixStream};
use std::sync::{Arc, Mutex, MutexGuard, mpsc};
use std::thread;
use std::time::Duration;

use fastrand::Rng;
use tempfile::TempDir;

use super::relay_fault::{Delivery, RelayFault, is_datagram};
use super::websocket::{Frame, read_http_head};
use super::{RELAY_PORT, RelayServer};
use crate::namespaces::{Node, Service};

const SERVER_PORT: u16 = RELAY_PORT + 1;

/// The relay at [`RELAY_URL`](super::RELAY_URL). It is honest until it is given faults.
pub struct RelayProxy {
    state: SharedState,
    _processes: (RelayServer, [Service; 2]),
    _sockets: TempDir,
}

struct State {
    faults: Vec<RelayFault>,
    fault_percent: u8,
    rng: Rng,
    applied: Vec<RelayFault>,
    seen: Vec<u8>,
}

#[derive(Clone)]
struct SharedState(Arc<Mutex<State>>);

impl SharedState {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().expect("no thread of the proxy panics")
    }
}

impl RelayProxy {
    pub(super) fn start(computer: &Node) -> Self {
        let sockets = TempDir::new().expect("a temporary folder");
        let [front, back] = ["front", "back"].map(|name| sockets.path().join(name));
        let listener = UnixListener::bind(&front).expect("the folder is new");
        let (front_name, back_name) = (front.display(), back.display());
        let server = RelayServer::start(computer, SERVER_PORT);
        let socats = [
            format!("socat TCP6-LISTEN:{RELAY_PORT},fork,nodelay UNIX:{front_name}"),
            format!("socat UNIX-LISTEN:{back_name},fork TCP:127.0.0.1:{SERVER_PORT},nodelay"),
        ];
        let socats = socats.map(|command| computer.spawn(&command));
        computer.wait_until(&format!("test -S {back_name} && ss -ltn | grep -q ':{RELAY_PORT} '"));

        let state = SharedState(Arc::new(Mutex::new(State {
            faults: Vec::new(),
            fault_percent: 0,
            rng: Rng::with_seed(1),
            applied: Vec::new(),
            seen: Vec::new(),
        })));
        let shared = state.clone();
        thread::spawn(move || -> io::Result<()> {
            loop {
                let (game, server) = (listener.accept()?.0, UnixStream::connect(&back)?);
                start_forwarding(game.try_clone()?, server.try_clone()?, shared.clone());
                start_forwarding(server, game, shared.clone());
            }
        });
        Self { state, _processes: (server, socats), _sockets: sockets }
    }

    /// From now on, applies one of `faults` to this share of the datagrams.
    pub fn set_faults(&self, faults: &[RelayFault], percent: u8) {
        let mut state = self.state.lock();
        (state.faults, state.fault_percent) = (faults.to_vec(), percent);
    }

    /// Whether some datagram has met this fault.
    pub fn has_applied(&self, fault: RelayFault) -> bool {
        self.state.lock().applied.contains(&fault)
    }

    /// Whether these bytes have passed, in either direction.
    pub fn has_seen(&self, bytes: &[u8]) -> bool {
        self.state.lock().seen.windows(bytes.len()).any(|window| window == bytes)
    }
}

impl State {
    /// The deliveries that replace `frame`, unless it passes as it is.
    fn mistreat(&mut self, frame: &Frame) -> Option<Vec<Delivery>> {
        let is_chosen = self.rng.u8(..100) < self.fault_percent;
        if !(is_chosen && frame.is_binary() && is_datagram(&frame.payload)) {
            return None;
        }
        let fault = *self.rng.choice(&self.faults)?;
        self.applied.push(fault);
        Some(fault.apply(&frame.payload, &mut self.rng))
    }
}

/// Forwards one direction until either end closes, and then closes the other.
fn start_forwarding(from: UnixStream, mut to: UnixStream, state: SharedState) {
    let (sender, outgoing) = mpsc::channel::<Vec<u8>>();
    thread::spawn(move || read_frames(from, &sender, &state));
    thread::spawn(move || {
        let _ = outgoing.iter().try_for_each(|bytes| to.write_all(&bytes));
        to.shutdown(Shutdown::Both)
    });
}

fn read_frames(
    from: UnixStream,
    to: &mpsc::Sender<Vec<u8>>,
    state: &SharedState,
) -> io::Result<()> {
    let mut from = BufReader::new(from);
    let head = read_http_head(&mut from)?;
    state.lock().seen.extend(&head);
    send_after(Duration::ZERO, head, to);
    loop {
        let frame = Frame::read(&mut from)?;
        let mut state = state.lock();
        state.seen.extend(&frame.payload);
        match state.mistreat(&frame) {
            None => send_after(Duration::ZERO, frame.to_bytes(), to),
            Some(deliveries) => {
                for (message, delay) in deliveries {
                    send_after(delay, Frame::binary(message).to_bytes(), to);
                }
            }
        }
    }
}

/// The bytes are lost if the connection has closed by then.
fn send_after(delay: Duration, bytes: Vec<u8>, to: &mpsc::Sender<Vec<u8>>) {
    if delay.is_zero() {
        let _ = to.send(bytes);
        return;
    }
    let to = to.clone();
    thread::spawn(move || {
        thread::sleep(delay);
        to.send(bytes)
    });
}
