//! Taking connections, so that none which stalls can hold up another.

use std::net::IpAddr;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::timeout;

use super::stream::Writers;
use super::{Endpoint, Link};

/// How long a caller has for its handshake and its first message.
const GREETING_TIMEOUT: Duration = Duration::from_secs(15);
const MAX_GREETING_BYTES: usize = 4096;
const MAX_CALLERS: usize = 64;

/// A host's source of links. Dropping it hangs up on callers that have not spoken yet.
#[derive(Debug)]
pub struct Listener {
    arrivals: mpsc::Receiver<(Link, Vec<u8>)>,
    _task: JoinSet<()>,
}

impl Listener {
    pub(super) fn new(endpoint: Endpoint) -> Self {
        let (sender, arrivals) = mpsc::channel(1);
        let mut task = JoinSet::new();
        task.spawn(take_calls(endpoint, sender));
        Self { arrivals, _task: task }
    }

    /// The next caller that proved a key and sent a first message, of 4 KiB at most.
    ///
    /// Cancelling this loses no caller.
    pub async fn accept(&mut self) -> Option<(Link, Vec<u8>)> {
        self.arrivals.recv().await
    }
}

async fn take_calls(endpoint: Endpoint, arrivals: mpsc::Sender<(Link, Vec<u8>)>) {
    let mut tasks = JoinSet::new();
    let mut callers: Vec<(IpAddr, AbortHandle)> = Vec::new();
    while let Some(incoming) = endpoint.quic.accept().await {
        while tasks.try_join_next().is_some() {}
        callers.retain(|(_, task)| !task.is_finished());
        // In a crowd, a caller first proves its address, so forged ones displace nobody.
        if callers.len() >= MAX_CALLERS / 2 && !incoming.remote_address_validated() {
            let _ = incoming.retry();
            continue;
        }
        if callers.len() >= MAX_CALLERS {
            drop_oldest_of_busiest_address(&mut callers);
        }
        let (ip, arrivals) = (incoming.remote_address().ip(), arrivals.clone());
        let greeting = greeting(incoming, endpoint.writers.clone());
        let task = tasks.spawn(async move {
            if let Ok(Some(arrival)) = timeout(GREETING_TIMEOUT, greeting).await {
                let _ = arrivals.send(arrival).await;
            }
        });
        callers.push((ip, task));
    }
}

fn drop_oldest_of_busiest_address(callers: &mut Vec<(IpAddr, AbortHandle)>) {
    let calls_from = |ip| callers.iter().filter(|caller| caller.0 == ip).count();
    if let Some(index) = (0..callers.len()).rev().max_by_key(|&index| calls_from(callers[index].0))
    {
        callers.remove(index).1.abort();
    }
}

async fn greeting(incoming: quinn::Incoming, writers: Writers) -> Option<(Link, Vec<u8>)> {
    let connection = incoming.await.ok()?;
    let streams = connection.accept_bi().await.ok()?;
    let mut link = Link::new(connection, streams, &writers)?;
    let message = link.receive_at_most(MAX_GREETING_BYTES).await.ok()?;
    Some((link, message))
}
