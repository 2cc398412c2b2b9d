//! What a player can ask of a session.

use sealbound_net::control::ChatMessage;
use sealbound_net::link::{Destination, ReplyCode};
use sealbound_rules::{CardId, Command, Deck, Seat};

use super::GuestId;

#[derive(Debug)]
pub(crate) enum Request {
    /// Plays a command. An illegal one comes back as [`Notice::Illegal`](super::Notice::Illegal).
    Command(Command),
    /// Takes a card in a draft.
    Pick(CardId),
    /// Answers a [`Stage::ChooseDeck`](sealbound_net::Stage::ChooseDeck) with a deck of the match's
    /// cards. `first` counts only if this player chooses who starts.
    ChooseDeck {
        deck: Deck,
        first: Seat,
    },
    /// Concedes the game that is being played. If that has just ended, it does nothing.
    Concede,
    /// Concedes the whole series.
    ConcedeMatch,
    /// After [`Notice::CanClaim`](super::Notice::CanClaim), signs a claim and leaves the match
    /// unfinished.
    Claim,
    /// Sends a line of chat or an emote. Past the rate limit, [`Notice::ChatTooFast`](super::Notice::ChatTooFast).
    Chat(ChatMessage),
    /// Hides or shows the opponent's chat and emotes.
    Mute(bool),
    /// The host's answer to a [`Notice::JoinRequest`](super::Notice::JoinRequest).
    Answer {
        guest_id: GuestId,
        accept: bool,
    },
    /// Accepts a [`Notice::TermsOffer`](super::Notice::TermsOffer), with a new deck of the setup's
    /// cards and its name, or with the same. To decline, leave.
    AcceptTerms(Option<(Deck, String)>),
    /// The guest's answer to a [`Notice::CardOffer`](super::Notice::CardOffer): a deck of those cards, or no.
    AcceptCards(Option<Deck>),
    /// Opens the host's router to the guest who sent this code.
    Punch(ReplyCode),
    /// Looks for the host at a fresh invite or address too, while the link is down.
    Redirect(Destination),
    /// Offers or accepts a rematch under the same terms, with a new deck and its name, or with the same.
    Rematch(Option<(Deck, String)>),
    Leave,
}
