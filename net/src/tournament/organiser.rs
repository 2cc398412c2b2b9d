//! What the organiser writes. Each method gives a line, to be stored before anyone is shown it.

use data_encoding::BASE64;
use sealbound_rules::{CardSet, Hash, RULES_VERSION};

use super::entry::{Entry, Header};
use super::file::{VERSION, chain, signed_line};
use super::{PlayerId, PlayerRequest, Problem, Ruling, System, Table, Tournament};
use crate::protocol::RELEASE;
use crate::{Identity, Record, Terms};

impl Tournament {
    /// A tournament that players may enter, and its first line. `nonce` must be new.
    ///
    /// # Errors
    /// If the terms name a table.
    pub fn open(
        identity: &Identity,
        name: &str,
        system: System,
        terms: Terms,
        cards: &CardSet,
        nonce: Hash,
    ) -> Result<(Self, String), Problem> {
        let header = Header {
            version: VERSION,
            release: RELEASE.to_owned(),
            organiser: name.to_owned(),
            key: identity.public_key(),
            nonce,
            system,
            terms,
            rules: RULES_VERSION,
            cards: cards.canonical().to_owned(),
        };
        let entry = Entry::SealboundTournament(header.clone());
        let id = chain(Hash::default(), &entry);
        Ok((Self::from_header(&header, id)?, signed_line(identity, id, &entry)))
    }

    /// Takes in a player's entry, share of the seed or drop.
    ///
    /// # Errors
    /// If the player did not sign the request, or it does not fit now.
    pub fn accept(
        &mut self,
        identity: &Identity,
        request: PlayerRequest,
    ) -> Result<String, Problem> {
        self.write(identity, &Entry::Request { request })
    }

    /// Closes the list of those who are in the draw.
    ///
    /// # Errors
    /// If it is closed, or has fewer than two players.
    pub fn close_entries(&mut self, identity: &Identity) -> Result<String, Problem> {
        self.write(identity, &Entry::Close {})
    }

    /// Counts a match.
    ///
    /// # Errors
    /// If `record` is not a verified one of an open table.
    pub fn count(&mut self, identity: &Identity, record: &Record) -> Result<String, Problem> {
        let table = self.table_with_id(record.terms().table())?.number;
        let report = record.judge()?;
        let score = report.outcome.ok_or(Problem::NotVerified(report.verdict))?.into();
        let (round, record) = (self.rounds.len(), encode(record));
        self.write(identity, &Entry::Result { round, table, score, record })
    }

    /// Decides a table by the organiser's word. `evidence` is what a player handed in, if anything.
    ///
    /// # Errors
    /// If the table is not open, or the evidence is not its record.
    pub fn rule(
        &mut self,
        identity: &Identity,
        ruling: Ruling,
        evidence: Option<&Record>,
    ) -> Result<String, Problem> {
        let Ruling { table, score, reason } = ruling;
        let (round, table) = (self.rounds.len(), self.table_with_id(Some(table))?.number);
        let record = evidence.map(encode);
        self.write(identity, &Entry::Ruling { round, table, score, reason, record })
    }

    /// Drops a player by the organiser's word.
    ///
    /// # Errors
    /// If they have dropped already, or the tournament is over.
    pub fn remove(&mut self, identity: &Identity, player: PlayerId) -> Result<String, Problem> {
        self.write(identity, &Entry::Removal { player })
    }

    /// The standings or the next round, if either is due.
    pub fn advance(&mut self, identity: &Identity) -> Option<String> {
        if self.open_tables().next().is_some() {
            return None;
        }
        let (round, next) = (self.rounds.len(), self.next_pairings());
        let entry = if self.are_standings_due() {
            Entry::Standings { round, r#final: next.is_none(), players: self.standings() }
        } else {
            Entry::Round { round: round + 1, tables: next? }
        };
        self.write(identity, &entry).ok()
    }

    fn table_with_id(&self, id: Option<Hash>) -> Result<&Table, Problem> {
        self.open_tables().find(|table| Some(table.id) == id).ok_or(Problem::OtherMatch)
    }
}

fn encode(record: &Record) -> String {
    BASE64.encode(&Tournament::pack(record))
}
