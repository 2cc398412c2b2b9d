//! The text of a broken rule.

use sealbound_net::Breach;

use crate::locale::Locale;

pub(crate) fn explain_breach(breach: Breach, locale: Locale) -> String {
    locale.text(match breach {
        Breach::OutOfTurn | Breach::WrongFrame => "breach-out-of-turn",
        Breach::IllegalCommand(_) => "breach-illegal-command",
        Breach::FalseOpening => "breach-false-opening",
        Breach::TooManyCopies => "breach-copies",
        Breach::WrongBeacon => "breach-beacon",
        Breach::TakeBack => "breach-take-back",
        Breach::FrameAfterNote => "breach-after-end",
        Breach::SignedTwice => "breach-signed-twice",
        Breach::LateConcession => "breach-late-concession",
        Breach::FalseEnding => "breach-false-ending",
        Breach::BaselessNotice => "breach-baseless-notice",
        Breach::IllegalDeck => "breach-deck",
        Breach::AuditMismatch => "breach-audit",
        Breach::SteeredPack => "breach-steered-pack",
        Breach::NotInPack => "breach-not-in-pack",
        Breach::OutsidePool => "breach-outside-pool",
        Breach::FalseClass => "breach-false-class",
        Breach::ChangedDeck => "breach-changed-deck",
        Breach::TooManyCommands => "breach-too-many-commands",
        Breach::FalseConcession => "breach-false-concession",
        other => return other.to_string(),
    })
}
