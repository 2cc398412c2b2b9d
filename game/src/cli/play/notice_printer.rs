//! A session's notices as lines in the terminal.

use std::path::PathBuf;
use std::sync::Arc;

use sealbound_net::control::ChatMessage;
use sealbound_net::link::{DialError, InviteCode, PathKind, Reachability, has_network};
use sealbound_net::{GameResult, LogLine, Terms};
use sealbound_rules::pools::Pool;
use sealbound_rules::{CardSet, Language, Outcome, Seat};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::reply_input::{self, Reply};
use crate::cli::{CliError, CliResult, Output, Status, result_event};
use crate::profile::Acquaintance;
use crate::session::{Ending, Notice, Opponent, SessionError, Setup, Spectators, Start};

pub(super) struct NoticePrinter {
    output: Output,
    /// Where pasted reply codes will go, until one is first asked for.
    replies: Option<mpsc::Sender<Reply>>,
    suggests_internet: bool,
    seat: Seat,
    /// Those of the match, once it has begun.
    cards: Option<Arc<CardSet>>,
    /// Whether even one game ends with a `series` event.
    asks_for_series: bool,
    /// The status that the match's result calls for, once it has one.
    status: Option<Status>,
    has_unwritten_file: bool,
}

impl NoticePrinter {
    pub(super) fn new(
        setup: &Setup,
        start: &Start,
        asks_for_series: bool,
        replies: Option<mpsc::Sender<Reply>>,
        output: Output,
    ) -> Self {
        let suggests_internet = setup.internet.is_none() && leads_to_internet(start);
        Self { replies, suggests_internet, asks_for_series, ..Self::without_input(output) }
    }

    /// One that asks for no reply code, as for a room's own socket or beside a window.
    pub(super) fn without_input(output: Output) -> Self {
        Self {
            output,
            replies: None,
            suggests_internet: false,
            seat: Seat::Host,
            cards: None,
            asks_for_series: false,
            status: None,
            has_unwritten_file: false,
        }
    }

    /// Prints a notice, and gives the command's outcome if it is the last.
    pub(super) fn print(&mut self, notice: Notice) -> Option<CliResult> {
        match notice {
            Notice::Closed | Notice::Settled => {
                let status = self
                    .status
                    .filter(|&status| status != Status::Success || !self.has_unwritten_file);
                return Some(Ok(status.unwrap_or(Status::Failed)));
            }
            Notice::Failed(failure) => return Some(self.fail(failure)),
            // Scripts read the result as the last event, so what follows it is progress alone.
            Notice::LinkLost(cause) if self.status.is_some() => self.output.note(format_args!(
                "The link is lost ({cause}). Staying until the opponent has stored the ending too."
            )),
            _ if self.status.is_some() => {}
            Notice::Ended(ending) => self.status = Some(self.print_result(&ending)),
            other => self.print_progress(&other),
        }
        None
    }

    fn fail(&self, failure: SessionError) -> CliResult {
        match (self.status, failure) {
            (Some(status), failure) => {
                self.output.note(format_args!("sealbound: {failure}"));
                Ok(status)
            }
            (None, SessionError::Dial(error @ DialError::NoAnswer(_)))
                if self.suggests_internet =>
            {
                Err(CliError::NoAnswerWithoutInternet(error))
            }
            (None, failure) => Err(failure.into()),
        }
    }

    pub(super) fn print_progress(&mut self, notice: &Notice) {
        let output = self.output;
        let progress = |event, fields, text: &dyn std::fmt::Display| {
            output.note(text);
            output.json_only(event, fields);
        };
        match notice {
            Notice::Listening { invite, busy_port, reach } => {
                self.print_invite(invite, *busy_port, *reach)
            }
            Notice::SendReplyCode { code, reach } => {
                output.note(format_args!("The host has not answered yet; {reach}."));
                let text = format_args!("Send this reply code to the host:\n{code}");
                output.event("reply", json!({ "code": code.to_string() }), text);
            }
            Notice::Relay(Ok(url)) => output.note(format_args!("Guests can come through {url}")),
            Notice::Relay(Err(error)) => {
                let message = format!("the relay cannot be used: {error}");
                progress(
                    "setback",
                    json!({ "message": message }),
                    &format_args!("sealbound: {message}"),
                );
            }
            Notice::AwaitingFriend(name) => {
                output.note(format_args!("Waiting for {name} to answer."))
            }
            Notice::Path(path) => {
                let (kind, text) = match path {
                    PathKind::Direct => ("direct", "The link is direct."),
                    PathKind::Relay => ("relay", "The link goes through the relay."),
                };
                progress("path", json!({ "kind": kind }), &text);
            }
            Notice::AwaitingHost(host) => {
                let text = format_args!("Waiting to be let in by {}", describe_opponent(host));
                progress("waiting", opponent_fields(host), &text);
            }
            Notice::Started(start) => {
                (self.seat, self.cards) = (start.seat.seat, Some(start.cards.clone()));
                let mut fields = opponent_fields(&start.opponent);
                fields["match"] = json!(start.seat.id);
                fields["seat"] = json!(start.seat.seat);
                fields["terms"] = result_event::terms_fields(start.terms);
                let (id, opponent) = (start.seat.short_id(), describe_opponent(&start.opponent));
                progress("started", fields, &format_args!("Match {id} against {opponent}"));
                if start.terms != Terms::default() {
                    output.note(format_args!("The terms: {}.", start.terms));
                }
            }
            Notice::Pool(pool) => self.print_pool(pool),
            Notice::GameOver(GameResult { number, outcome, .. }) => {
                let text = match outcome {
                    Outcome::Win(seat) => format!("The {seat} takes game {number}."),
                    Outcome::Draw => format!("Game {number} is a draw."),
                };
                progress("game_over", json!({ "game": number, "winner": outcome.winner() }), &text);
            }
            Notice::Step(step) => print_step(&step.line, output),
            Notice::Spectators(Spectators { names, count }) => {
                let text = format_args!("Watching: {count}. {}", names.join(", "));
                progress("spectators", json!({ "count": count, "names": names }), &text);
            }
            Notice::LinkLost(cause) => {
                let text = format_args!("The match is paused: {cause}. Waiting for the link.");
                progress("link_lost", json!({ "cause": cause.to_string() }), &text);
            }
            Notice::LinkRestored => progress("link_restored", json!({}), &"The link is back."),
            Notice::Chat(seat, ChatMessage::Text(text)) => {
                progress(
                    "chat",
                    json!({ "seat": seat, "text": text }),
                    &format_args!("{seat}: {text}"),
                );
            }
            Notice::Chat(seat, ChatMessage::Emote(emote)) => {
                progress(
                    "chat",
                    json!({ "seat": seat, "emote": emote }),
                    &format_args!("{seat}: ({emote:?})"),
                );
            }
            Notice::Warning(failure) => {
                self.has_unwritten_file |= matches!(failure, SessionError::File(..));
                progress(
                    "setback",
                    json!({ "message": failure.to_string() }),
                    &format_args!("sealbound: {failure}"),
                );
            }
            // The rest matters only to a person at the window.
            _ => {}
        }
    }

    pub(super) fn print_room_progress(&mut self, notice: &Notice) {
        let output = self.output;
        match notice {
            Notice::RoomChat { name, text } => {
                let fields = json!({ "name": name, "text": text });
                output.event("room_chat", fields, format_args!("{name}: {text}"));
            }
            Notice::LinkRestored => output.event("room_entered", json!({}), "In the room."),
            Notice::LinkLost(_) => {
                output.event("room_lost", json!({}), "The organiser is away. Matches go on.");
            }
            other => self.print_progress(other),
        }
    }

    fn print_invite(
        &mut self,
        invite: &InviteCode,
        busy_port: Option<u16>,
        reach: Option<Reachability>,
    ) {
        let addresses: Vec<_> = invite.invite.addresses.iter().map(ToString::to_string).collect();
        if !has_network() {
            self.output.note("This computer is on no network, so the invite works only here.");
        }
        if let Some(port) = busy_port {
            self.output.note(format_args!("Port {port} is busy, so the game took another."));
        }
        if let (Some(reach), Some(replies)) = (reach, self.replies.take()) {
            self.output.note(format_args!(
                "Internet play: {reach}. If your guest sends you a reply code, paste it here."
            ));
            reply_input::start(replies);
        }
        let fields = json!({ "invite": invite.to_string(), "addresses": addresses, "relay": invite.relay.as_ref().map(|relay| relay.url()) });
        let text = format_args!("Listening on {}. The invite:\n{invite}", addresses.join(", "));
        self.output.event("listening", fields, text);
    }

    fn print_pool(&self, pool: &Pool) {
        let Some(all_cards) = &self.cards else { return };
        let counts = pool
            .cards()
            .chunk_by(|a, b| a == b)
            .map(|copies| (&all_cards[copies[0]], copies.len()));
        let cards: Vec<_> = counts
            .clone()
            .map(|(card, count)| json!({ "id": card.id(), "name": card.name(Language::English), "count": count }))
            .collect();
        let names: Vec<_> = counts
            .map(|(card, count)| format!("{count} {}", card.name(Language::English)))
            .collect();
        let fields = json!({ "cards": cards, "classes": pool.classes() });
        self.output.event("pool", fields, format_args!("Your pool: {}", names.join(", ")));
    }

    pub(super) fn print_result(&self, ending: &Ending) -> Status {
        let shown = |path: &Option<PathBuf>| path.as_ref().map(|path| path.display().to_string());
        let mut fields =
            json!({ "bytes_sent": ending.bytes_sent, "record": shown(&ending.record) });
        if let Some(desync) = &ending.desync {
            desync.sentences(self.seat).iter().for_each(|sentence| self.output.note(sentence));
        }
        if let Some(folder) = shown(&ending.desync_report) {
            self.output.note(format_args!("The report is in {folder}"));
            fields["report"] = folder.into();
        }
        let as_series = self.prints_series(ending.report.terms);
        result_event::print(self.output, &ending.report, as_series, |_| fields.clone())
    }

    fn prints_series(&self, terms: Terms) -> bool {
        self.asks_for_series || terms.best_of() > 1
    }
}

pub(super) fn print_step(line: &LogLine, output: Output) {
    let LogLine { step, turn, hash, seat, command, .. } = line;
    let text = format_args!("{step:4}  turn {turn:<3} {hash:.8}  {seat:5}  {command}");
    output.event("step", json!({ "step": step, "turn": turn, "hash": hash }), text);
}

fn opponent_fields(opponent: &Opponent) -> Value {
    let acquaintance = match opponent.acquaintance {
        Acquaintance::Stranger => "stranger",
        Acquaintance::Friend(_) => "friend",
        Acquaintance::NewKey => "new_key",
    };
    let check_words = opponent.check_words.map(|words| words.to_string());
    json!({ "opponent": opponent.name, "acquaintance": acquaintance, "check_words": check_words })
}

fn describe_opponent(Opponent { name, acquaintance, check_words }: &Opponent) -> String {
    let known = match acquaintance {
        Acquaintance::Stranger => String::new(),
        Acquaintance::Friend(before) if before == name => {
            ", whom you have played before".to_owned()
        }
        Acquaintance::Friend(before) => format!(", whom you have played as {before}"),
        Acquaintance::NewKey => ", whose key is not the one that you know by that name".to_owned(),
    };
    let words = check_words.map(|words| format!(" Check words: {words}.")).unwrap_or_default();
    format!("{name}{known}.{words}")
}

fn leads_to_internet(start: &Start) -> bool {
    let Start::Join(destination) = start else { return false };
    let mut addresses = destination.invite().into_iter().flat_map(|invite| &invite.addresses);
    addresses.any(|address| !address.ip().is_loopback())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::profile::SeatId;
    use crate::session::MatchStart;

    #[test]
    fn one_game_after_a_series_is_no_series() {
        let series = Terms::default().with_best_of(3).unwrap();
        let mut printer = NoticePrinter::without_input(Output::new(false));
        printer.print_progress(&Notice::Started(MatchStart {
            seat: SeatId { id: "ab".into(), seat: Seat::Host },
            terms: series,
            own_name: "Ann".into(),
            opponent: Opponent {
                name: "Bo".into(),
                acquaintance: Acquaintance::Stranger,
                check_words: None,
            },
            cards: Arc::new(CardSet::load(sealbound_assets::CARDS.files()).unwrap()),
            past_steps: 0,
            past_games: 0,
        }));
        assert!(printer.prints_series(series));
        assert!(!printer.prints_series(Terms::default()));
    }
}
