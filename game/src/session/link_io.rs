//! Sends and receives envelopes on a link.

use std::time::Duration;

use sealbound_net::control::room::RoomMessage;
use sealbound_net::control::{Control, Envelope};
use sealbound_net::link::{Link, LinkLost};
use tokio::time::timeout;

/// How long the other game has for an answer that needs no person.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(20);

pub(super) fn send<'a>(link: &Link, message: impl Into<Envelope<'a>>) {
    link.send(&message.into().to_bytes());
}

pub(super) fn send_in_room(link: &Link, message: &RoomMessage) {
    send(link, Envelope::Room(&message.to_json()));
}

/// The next message. Without a link it never comes.
pub(super) async fn receive_if_linked(link: &mut Option<Link>) -> Result<Vec<u8>, LinkLost> {
    match link {
        Some(link) => link.receive().await,
        None => std::future::pending().await,
    }
}

/// The next message, skipping those of later releases. Cancelling this loses nothing.
pub(super) async fn receive_known(link: &mut Link) -> Result<Vec<u8>, LinkLost> {
    loop {
        let message = link.receive().await?;
        if Envelope::from_bytes(&message) != Ok(Control::Unknown.into()) {
            return Ok(message);
        }
        // A peer that never stops sending must not keep the thread.
        tokio::task::yield_now().await;
    }
}

/// As [`receive_known`], for an answer that needs no person.
pub(super) async fn receive_with_timeout(link: &mut Link) -> Result<Vec<u8>, LinkLost> {
    timeout(ANSWER_TIMEOUT, receive_known(link)).await.unwrap_or(Err(LinkLost::Silent))
}
