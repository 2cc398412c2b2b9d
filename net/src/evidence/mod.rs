//! What a match leaves behind, and what can be concluded from it without a key or a network.

mod audit;
mod breach;
mod desync;
mod hash_log;
mod notes;
mod record;
mod referee;
mod table;
mod verdict;

pub use breach::Breach;
pub use desync::{Desync, DesyncSide, FieldDifference};
pub use hash_log::{HashLog, HashLogError, LogDifference, LogLine};
pub use record::{Record, RecordError, Replay, ReplayStep};
pub(crate) use referee::{Admitted, Referee, Stepped};
pub(crate) use table::Due;
pub use verdict::{Report, Verdict};
