//! `sealbound friends`.

use serde_json::json;

use super::{CliResult, Options, Output, Status};
use crate::profile::{Profile, Score};
use crate::session::nickname;

#[derive(Debug, clap::Subcommand)]
pub(super) enum Change {
    /// Give a friend a name of your choosing
    Rename {
        /// The friend's name, or the beginning of their key
        friend: String,
        /// The new name [default: the one that they play under]
        name: Option<String>,
    },
    /// Forget a friend, who then no longer sees when you are online
    Remove {
        /// The friend's name, or the beginning of their key
        friend: String,
    },
}

pub(super) fn run(change: Option<Change>, options: &Options, output: Output) -> CliResult {
    let profile = Profile::open(options.data_dir.as_deref())?;
    match change {
        Some(Change::Rename { friend, name }) => {
            let key = profile.friends()?.find(&friend)?.key;
            profile.store()?.rename_friend(key, name.as_deref().and_then(nickname).as_deref())?;
        }
        Some(Change::Remove { friend }) => {
            let key = profile.friends()?.find(&friend)?.key;
            profile.store()?.remove_friend(key)?;
        }
        None => {}
    }
    list(&profile, output)
}

fn list(profile: &Profile, output: Output) -> CliResult {
    let (friends, matches) = (profile.friends()?.0, profile.matches()?);
    if friends.is_empty() {
        output.note("No friends yet. Whoever you play becomes one.");
        return Ok(Status::Success);
    }
    output.text_only(format_args!("{:10}{:7}{:7}{:7}NAME", "KEY", "WON", "LOST", "DRAWN"));
    for friend in friends {
        let Score { won, lost, drawn } = Score::against(friend.key, &matches);
        let (name, key) = (friend.name(), friend.key.to_string());
        let fields = json!({ "name": name, "key": key, "won": won, "lost": lost, "drawn": drawn });
        output.event("friend", fields, format_args!("{key:10.8}{won:<7}{lost:<7}{drawn:<7}{name}"));
    }
    Ok(Status::Success)
}
