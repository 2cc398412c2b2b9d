//! The desync report: the step, the command and the fields.

use sealbound_rules::{Hash, PerSeat, Seat, State};
use serde_json::{Value, json};

use super::{HashLog, LogLine, Record, Referee, Verdict};

/// The version of `report.json`.
const REPORT_VERSION: u32 = 1;
/// Without a limit, an untrusted state could make the list arbitrarily long.
const MAX_FIELDS: usize = 200;
const MAX_SHOWN_CHARACTERS: usize = 200;

/// What differed when a match stopped. Both sides compute the same one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Desync {
    /// The step whose hashes differ.
    pub step: u32,
    /// The turn at that step.
    pub turn: u8,
    /// Who signed that step.
    seat: Seat,
    /// What that seat did, in English.
    pub command: String,
    /// The parts of the state that differ.
    pub parts: Vec<String>,
    /// The fields that differ. It is empty if a side sent no state.
    pub fields: Vec<FieldDifference>,
    /// What each side had.
    pub sides: PerSeat<DesyncSide>,
    /// The side whose hash this build's replay gives.
    pub replay_agrees_with: Option<Seat>,
    before: Vec<LogLine>,
    record: Record,
}

/// One side of a [`Desync`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DesyncSide {
    /// The release that it ran.
    pub release: String,
    /// The hash that it signed for the step.
    hash: Option<Hash>,
    /// Whether it sent a state that has that hash. Any other state is shown, but proves nothing.
    pub is_trusted: bool,
    state: Option<Value>,
    line: Option<LogLine>,
}

/// One field with two values.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FieldDifference {
    /// Its path in the state, such as `heroes[1].life`.
    pub path: String,
    /// Each side's value, as JSON. Null also stands for a field that one side lacks.
    pub values: PerSeat<Value>,
}

impl FieldDifference {
    /// The fields in which two states differ, each given as JSON.
    fn between(states: PerSeat<&Value>) -> Vec<Self> {
        let mut found = Vec::new();
        compare("", states.0, &mut found);
        found
    }

    /// One side's value, short enough for a sentence.
    pub fn shown(&self, seat: Seat) -> String {
        match &self.values[seat] {
            Value::Null => "absent".to_owned(),
            value => format!("{:.MAX_SHOWN_CHARACTERS$}", value.to_string()),
        }
    }
}

fn compare(path: &str, values: [&Value; 2], found: &mut Vec<FieldDifference>) {
    match values {
        [ours, theirs] if found.len() == MAX_FIELDS || ours == theirs => {}
        [Value::Object(ours), Value::Object(theirs)] => {
            for key in ours.keys().chain(theirs.keys().filter(|key| !ours.contains_key(*key))) {
                let name = key.escape_debug().take(64).collect::<String>();
                let path = if path.is_empty() { name } else { format!("{path}.{name}") };
                compare(&path, values.map(|value| &value[key]), found);
            }
        }
        [Value::Array(ours), Value::Array(theirs)] => {
            for index in 0..ours.len().max(theirs.len()) {
                compare(&format!("{path}[{index}]"), values.map(|value| &value[index]), found);
            }
        }
        _ => found.push(FieldDifference {
            path: path.to_owned(),
            values: PerSeat(values.map(Value::clone)),
        }),
    }
}

impl DesyncSide {
    fn of(referee: &Referee, seat: Seat, replayed: &LogLine) -> Self {
        let hash = referee.desync_frame().and_then(|frame| referee.signed_hash(seat, frame));
        let sent = referee.state_of(seat);
        let typed = sent.and_then(|json| serde_json::from_str::<State>(json).ok());
        let line = typed.as_ref().map(|state| {
            LogLine::new(
                replayed.step,
                replayed.seat,
                replayed.command.clone(),
                state,
                state.hashes(),
            )
        });
        let is_trusted = line.as_ref().is_some_and(|line| Some(line.hash) == hash);
        // The hash covers only the parsed state, so anything else in the JSON is dropped.
        let state = match typed.filter(|_| is_trusted) {
            Some(state) => serde_json::to_value(state).ok(),
            None => sent.and_then(|json| serde_json::from_str(json).ok()),
        };
        Self { release: referee.player(seat).release, hash, is_trusted, state, line }
    }
}

impl Desync {
    /// The name of the record in a report folder. The other files can all be made from it.
    pub const RECORD_FILE: &str = "match.record";

    /// `log` is this build's replay of the referee's messages.
    pub(super) fn of(referee: &Referee, log: &HashLog) -> Option<Self> {
        let report = referee.report();
        let step = report.fault_step.filter(|_| report.verdict == Verdict::Desync)?;
        let (replayed, before) = log.0.get(..=step as usize)?.split_last()?;
        let sides = PerSeat::from_fn(|seat| DesyncSide::of(referee, seat, replayed));
        let [host, guest] = &sides.0;
        let states = host.state.as_ref().zip(guest.state.as_ref());
        let lines = [host, guest].map(|side| side.line.as_ref().unwrap_or(replayed));
        // The two builds may differ, so the turn comes from the step's signer rather than the replay.
        let turn = lines[usize::from(u8::from(replayed.seat))].turn;
        Some(Self {
            step,
            turn,
            seat: replayed.seat,
            command: replayed.command.clone(),
            parts: lines[0].differing_parts(lines[1]),
            fields: states
                .map(|(host, guest)| FieldDifference::between(PerSeat([host, guest])))
                .unwrap_or_default(),
            replay_agrees_with: Seat::BOTH
                .into_iter()
                .find(|&seat| sides[seat].hash == Some(replayed.hash)),
            sides,
            before: before.to_vec(),
            record: Record::for_report(referee),
        })
    }

    /// One line for each differing field, in which "here" means the seat `here`.
    pub fn sentences(&self, here: Seat) -> Vec<String> {
        let values = |field: &FieldDifference| {
            format!("{} here and {} there", field.shown(here), field.shown(here.other()))
        };
        self.lines_with(values)
    }

    fn lines_with(&self, values: impl Fn(&FieldDifference) -> String) -> Vec<String> {
        let Self { step, turn, command, .. } = self;
        let prefix = format!("step {step}, turn {turn}, after \"{command}\"");
        let mut lines: Vec<_> = self
            .fields
            .iter()
            .map(|field| format!("{prefix}: {} is {}", field.path, values(field)))
            .collect();
        if lines.is_empty() {
            lines.push(format!(
                "{prefix}: the signed hashes differ, and no state that was sent shows where"
            ));
        }
        for seat in Seat::BOTH.into_iter().filter(|&seat| !self.sides[seat].is_trusted) {
            lines.push(match self.sides[seat].state {
                Some(_) => format!("The {seat}'s state is untrusted: it does not have the hash that the {seat} signed."),
                None => format!("The {seat} sent no readable state."),
            });
        }
        lines
    }

    /// The hash log of one side, up to and including the disputed step if that side sent its state.
    pub(super) fn hash_log(&self, seat: Seat) -> HashLog {
        HashLog(self.before.iter().chain(&self.sides[seat].line).cloned().collect())
    }

    /// The name and contents of each file in the report folder. No secret is in them.
    pub fn files(&self) -> Vec<(String, Vec<u8>)> {
        let values = |field: &FieldDifference| {
            format!(
                "{} for the host and {} for the guest",
                field.shown(Seat::Host),
                field.shown(Seat::Guest)
            )
        };
        let mut files = vec![
            ("report.txt".to_owned(), (self.lines_with(values).join("\n") + "\n").into_bytes()),
            ("report.json".to_owned(), format!("{:#}\n", self.to_json()).into_bytes()),
            (Self::RECORD_FILE.to_owned(), self.record.to_bytes()),
        ];
        for seat in Seat::BOTH {
            files.push((format!("{seat}.log"), self.hash_log(seat).to_string().into_bytes()));
            let state = self.sides[seat].state.as_ref().filter(|_| self.sides[seat].is_trusted);
            files.extend(
                state.map(|state| {
                    (format!("{seat}-state.json"), format!("{state:#}\n").into_bytes())
                }),
            );
        }
        files
    }

    /// The contents of `report.json`.
    pub fn to_json(&self) -> Value {
        let side = |seat: Seat| {
            let DesyncSide { release, hash, is_trusted, .. } = &self.sides[seat];
            json!({ "release": release, "hash": hash, "trusted": is_trusted })
        };
        let field = |field: &FieldDifference| json!({ "path": field.path, "host": field.values[Seat::Host], "guest": field.values[Seat::Guest] });
        json!({
            "version": REPORT_VERSION,
            "match": self.record.match_id(),
            "step": self.step,
            "turn": self.turn,
            "seat": self.seat,
            "command": self.command,
            "parts": self.parts,
            "fields": self.fields.iter().map(field).collect::<Vec<_>>(),
            "host": side(Seat::Host),
            "guest": side(Seat::Guest),
        })
    }
}
