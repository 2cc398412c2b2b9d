//! The session after its match, which stays open for chat, late messages and a rematch.

use sealbound_net::control::ChatMessage;
use sealbound_net::link::LinkLost;
use sealbound_rules::Seat;

use crate::locale::Locale;
use crate::session::{Ending, MatchStart, Notice, Request, Session, SessionError};
use crate::sound::Sound;
use crate::window::app_state::AppState;
use crate::window::ui::error_text::explain;

pub(super) struct OpenSession {
    /// `None` once it has stopped.
    session: Option<Session>,
    lost: Option<LinkLost>,
    failure: Option<SessionError>,
}

pub(super) enum News {
    /// A late message has added to the result.
    Ended(Box<Ending>),
    Chat(Seat, ChatMessage),
    ChatTooFast,
    RematchOffered,
    /// The rematch has begun, and takes the session with it.
    Rematch(Session, Box<MatchStart>),
}

impl OpenSession {
    pub(super) fn new(session: Session, lost: Option<LinkLost>) -> Self {
        Self { session: Some(session), lost, failure: None }
    }

    pub(super) fn send(&self, request: Request) {
        if let Some(session) = &self.session {
            session.send(request);
        }
    }

    pub(super) fn has_stopped(&self) -> bool {
        self.session.is_none()
    }

    pub(super) fn is_connected(&self) -> bool {
        self.session.is_some() && self.lost.is_none()
    }

    /// Why the opponent cannot be reached, if that is so.
    pub(super) fn absence(&self, opponent: &str, locale: Locale) -> Option<String> {
        let id = match self {
            Self { failure: Some(failure), .. } => return Some(explain(failure, locale)),
            Self { lost: Some(LinkLost::Closed), .. } => "rematch-gone",
            _ if self.is_connected() => return None,
            _ => "rematch-unreachable",
        };
        Some(locale.format(id, &[("name", opponent.into())]))
    }

    pub(super) fn poll(&mut self, app: &AppState) -> Option<News> {
        loop {
            match self.session.as_ref()?.poll()? {
                Notice::Ended(ending) => return Some(News::Ended(ending)),
                Notice::ChatTooFast => return Some(News::ChatTooFast),
                Notice::Chat(seat, message) => {
                    app.audio.play(Sound::Chat);
                    return Some(News::Chat(seat, message));
                }
                Notice::RematchOffered => {
                    app.audio.play(Sound::OpponentJoined);
                    app.request_attention();
                    return Some(News::RematchOffered);
                }
                Notice::Started(start) => {
                    app.request_attention();
                    return Some(News::Rematch(self.session.take()?, Box::new(start)));
                }
                Notice::LinkLost(cause) => self.lost = Some(cause),
                Notice::LinkRestored => self.lost = None,
                Notice::Failed(failure) => (self.session, self.failure) = (None, Some(failure)),
                Notice::Closed => self.session = None,
                _ => {}
            }
        }
    }
}
