//! Computer players. A bot sees only its seat's [`View`], and one seed gives one game.

mod beam;
mod bluffs;
mod calls;
mod drafting;
mod expert;
mod greedy;
mod handicap;
mod hidden_card_guesses;
mod idle_bluffs;
mod opponent_model;
mod rollout;
mod score;
mod scorer;
mod search;

use std::fmt;
use std::str::FromStr;

use crate::engine::{Checked, LegalCommands};
use crate::{Command, Prompt, SeededRng, View};
use bluffs::Bluffs;
pub use drafting::{suggest_deck, suggest_pick};
#[cfg(feature = "training")]
#[doc(hidden)]
pub use expert::training;
pub use expert::{Advice, Coach, Job};
use expert::{Expert, Runner};
pub use handicap::{Handicap, UnknownHandicap};
use hidden_card_guesses::Guesser;
use opponent_model::OpponentModel;
use score::Score;
use search::Search;

/// The most that chance adds to or takes from the worth of a call, so that no habit can be read.
const CALL_NOISE: Score = 4;
/// What a call must be expected to gain. The estimate is rough, and closer calls only break even.
const CALL_MARGIN: Score = 8;

/// How a bot decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BotKind {
    /// Takes any legal command.
    Random,
    /// Takes the one command that leaves the best board.
    Greedy,
    /// Plans whole turns over guesses at the hidden cards.
    Search,
    /// Plans whole turns too, and judges positions by what it has learned from self-play.
    Expert,
}

impl BotKind {
    /// Every kind, weakest first.
    pub const BY_STRENGTH: &[Self] = &[Self::Random, Self::Greedy, Self::Search, Self::Expert];
    /// The kinds of release 0.1.0. [`BY_STRENGTH`](Self::BY_STRENGTH) has the later ones too.
    pub const ALL: [Self; 3] = [Self::Random, Self::Greedy, Self::Search];

    fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Search => "search",
            Self::Expert => "expert",
        }
    }
}

impl fmt::Display for BotKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that no [`BotKind`] has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the bots are random, greedy, search and expert")]
#[non_exhaustive]
pub struct UnknownBot;

impl FromStr for BotKind {
    type Err = UnknownBot;

    fn from_str(name: &str) -> Result<Self, UnknownBot> {
        Self::BY_STRENGTH.iter().copied().find(|kind| kind.name() == name).ok_or(UnknownBot)
    }
}

/// One computer player.
#[derive(Clone, Debug)]
pub struct Bot {
    kind: BotKind,
    budget: u32,
    rng: SeededRng,
    legal: Vec<Command>,
    search: Search,
    expert: Expert,
    handicap: Option<Handicap>,
    model: OpponentModel,
}

/// What every part of one decision works from.
#[derive(Clone, Copy)]
struct Situation<'a> {
    view: View<'a>,
    model: &'a OpponentModel,
    handicap: Option<Handicap>,
}

impl Bot {
    /// The budget at which `search` thinks for under a tenth of a second a turn.
    pub const DEFAULT_BUDGET: u32 = 100_000;

    /// A bot whose every choice follows from `seed` and from what it is shown.
    pub fn new(kind: BotKind, seed: u64) -> Self {
        Self {
            kind,
            budget: Self::DEFAULT_BUDGET,
            rng: SeededRng::from_number(seed),
            legal: Vec::new(),
            search: Search::default(),
            expert: Expert::default(),
            handicap: None,
            model: OpponentModel::default(),
        }
    }

    /// Sets about how many commands `search` or `expert` tries out in one turn.
    #[must_use]
    pub fn with_budget(self, nodes: u32) -> Self {
        Self { budget: nodes, ..self }
    }

    pub(crate) fn with_handicap(self, handicap: Option<Handicap>) -> Self {
        Self { handicap, ..self }
    }

    /// How many commands `search` has tried out so far, to plan its turns. Other kinds give 0.
    #[doc(hidden)]
    pub fn nodes(&self) -> u64 {
        self.search.total_nodes
    }

    /// A legal command, or a pass if it is not this seat's move.
    pub fn choose(&mut self, view: View<'_>) -> Command {
        self.choose_facing(view, None)
    }

    /// What the `random` bot would [choose](Self::choose), with its check. Others give none.
    #[inline(always)]
    pub(crate) fn choose_at_random(
        &mut self,
        legal: LegalCommands<'_>,
        prompt: Prompt,
    ) -> Option<Checked> {
        if self.kind == BotKind::Random { legal.random(prompt, &mut self.rng) } else { None }
    }

    /// The same command as [`choose`](Self::choose) gives, sooner if `run_jobs` has several threads.
    ///
    /// `expert` hands it each batch of its [jobs](Job::run), and runs those that it leaves undone.
    pub fn choose_with(&mut self, view: View<'_>, run_jobs: impl Fn(&mut [Job<'_>])) -> Command {
        self.decide(view, None, Runner(&run_jobs))
    }

    /// Only a bot with [`Handicap::Peek`] looks at the `opponent`'s view.
    pub(crate) fn choose_facing(&mut self, view: View<'_>, opponent: Option<View<'_>>) -> Command {
        self.decide(view, opponent, Runner(&|_| {}))
    }

    fn decide(
        &mut self,
        view: View<'_>,
        opponent: Option<View<'_>>,
        runner: Runner<'_>,
    ) -> Command {
        if self.kind == BotKind::Random {
            let chosen = view.prompt().and_then(|it| view.legal().random(it, &mut self.rng));
            return chosen.map_or(Command::Pass, Command::from);
        }
        let reads_opponent = view.game().rules_version().has_wax();
        if reads_opponent {
            self.model.observe(view);
        }
        if let Some(opponent) = opponent.filter(|_| self.handicap == Some(Handicap::Peek)) {
            self.model.peek(opponent);
        }
        view.legal_commands(&mut self.legal);
        let situation = Situation { view, model: &self.model, handicap: self.handicap };
        let command = match (self.kind, self.legal.as_slice()) {
            (_, []) => return Command::Pass,
            (_, &[only]) => only,
            (BotKind::Search, _) => self.search.choose(situation, self.budget, &mut self.rng),
            (BotKind::Expert, _) => {
                self.expert.choose(situation, self.budget, runner, &mut self.rng)
            }
            _ => greedy::choose(situation, 1, &mut self.rng),
        };
        if reads_opponent {
            self.model.note_command(view, command);
        }
        command
    }
}

impl<'a> Situation<'a> {
    fn guesser(self) -> Guesser<'a> {
        Guesser::new(self.view, self.model)
    }

    fn may_bluff(self) -> bool {
        self.view.game().rules_version().has_wax() && self.handicap != Some(Handicap::NoBluff)
    }

    /// The ordinary cards that may be set now.
    fn bluffs(self, rng: &mut SeededRng) -> Bluffs {
        if self.may_bluff() { bluffs::choose(self.view, self.model, rng) } else { Bluffs::new() }
    }

    /// The best call, if it is expected to pay. `forgone` is what its mana would gain otherwise.
    fn call(self, guesser: &Guesser<'_>, forgone: Score, rng: &mut SeededRng) -> Option<Command> {
        if self.handicap == Some(Handicap::NoCall) {
            return None;
        }
        let (gain, call) = calls::best(self.view, guesser, forgone, rng)?;
        let is_forced = self.handicap == Some(Handicap::AlwaysCall);
        (is_forced || gain + rng.spread(CALL_NOISE) > CALL_MARGIN).then_some(call)
    }
}
