//! The files of kept games and of the run. Each is a line of JSON and then the cards of its game,
//! so that a list of games reads only their first lines.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use sealbound_rules::{CardSet, Hash, limits};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{GameLog, Run, SoloGame, Unplayable};
use crate::atomic_file;
use crate::profile::{self, Profile, ProfileError};

const VERSION: u64 = 1;
const MAX_BYTES: u64 = 2 * limits::CARD_FILE_BYTES as u64;
const GAME_EXTENSION: &str = "practice";

/// A game in the profile, without its cards.
#[derive(Debug)]
pub(crate) struct KeptGame {
    pub(crate) path: PathBuf,
    pub(crate) ended: SystemTime,
    pub(crate) log: GameLog,
}

#[derive(Serialize, Deserialize)]
struct GameLine {
    /// Seconds since 1970. A copy of the profile would change the file's own time.
    ended: u32,
    game: GameLog,
}

/// A run, and its game if one is being played.
#[derive(Clone, Debug)]
pub(crate) struct SavedRun {
    pub(crate) run: Run,
    pub(crate) game: Option<SoloGame>,
}

#[derive(Serialize, Deserialize)]
struct RunLine {
    run: Run,
    game: Option<GameLog>,
}

fn games_folder(profile: &Profile) -> PathBuf {
    profile.dir().join("practice")
}

/// Adds a game that has ended to the profile.
pub(crate) fn keep_game(profile: &Profile, game: &SoloGame) -> Result<(), ProfileError> {
    let ended = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() as u32;
    let name = format!("{ended}-{:.8}.{GAME_EXTENSION}", Hash(profile::random()));
    let line = GameLine { ended, game: game.log.clone() };
    write(&games_folder(profile).join(name), &line, game.cards.canonical())
}

/// The latest first, and why each other file could not be read.
pub(crate) fn kept_games(profile: &Profile) -> (Vec<KeptGame>, Vec<ProfileError>) {
    let (mut games, mut errors) = (Vec::new(), Vec::new());
    let paths = fs::read_dir(games_folder(profile)).into_iter().flatten().flatten();
    for path in paths.map(|entry| entry.path()).filter(|path| is_game_file(path)) {
        match read_line(&path) {
            Ok((GameLine { ended, game }, _)) => {
                let ended = SystemTime::UNIX_EPOCH + Duration::from_secs(ended.into());
                games.push(KeptGame { path, ended, log: game });
            }
            Err(error) => errors.push(error),
        }
    }
    games.sort_by_key(|game| Reverse(game.ended));
    (games, errors)
}

fn is_game_file(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == GAME_EXTENSION)
}

pub(crate) fn read_game(path: &Path) -> Result<SoloGame, ProfileError> {
    let (GameLine { game, .. }, rest) = read_line(path)?;
    with_cards(game, rest, path)
}

impl SavedRun {
    fn path(profile: &Profile) -> PathBuf {
        profile.dir().join("current.run")
    }

    pub(crate) fn read(profile: &Profile) -> Result<Option<Self>, ProfileError> {
        let path = Self::path(profile);
        if fs::metadata(&path).is_err_and(|error| error.kind() == ErrorKind::NotFound) {
            return Ok(None);
        }
        let (RunLine { run, game }, rest) = read_line(&path)?;
        if !run.is_playable() {
            return Err(ProfileError::Damaged(path));
        }
        let game = game.map(|log| with_cards(log, rest, &path)).transpose()?;
        Ok(Some(Self { run, game }))
    }

    pub(crate) fn write(&self, profile: &Profile) -> Result<(), ProfileError> {
        let game = self.game.as_ref();
        let line = RunLine { run: self.run.clone(), game: game.map(|game| game.log.clone()) };
        write(&Self::path(profile), &line, game.map_or("", |game| game.cards.canonical()))
    }

    /// Renames a file that could not be read, so that a new run does not replace it.
    pub(crate) fn put_aside(profile: &Profile) -> Result<(), ProfileError> {
        let (path, name) = (Self::path(profile), format!("{:.8}.run", Hash(profile::random())));
        fs::rename(&path, path.with_file_name(name)).map_err(|it| ProfileError::io(&path, it))
    }
}

fn write(path: &Path, line: &impl Serialize, cards: &str) -> Result<(), ProfileError> {
    let mut line = json!(line);
    line["version"] = VERSION.into();
    atomic_file::replace(path, format!("{line}\n{cards}")).map_err(|it| ProfileError::io(path, it))
}

/// The first line of a file, and a reader for the rest.
fn read_line<T: DeserializeOwned>(path: &Path) -> Result<(T, impl Read + use<T>), ProfileError> {
    let failed = |error| ProfileError::of_reading(path, error);
    let mut reader = BufReader::new(File::open(path).map_err(failed)?.take(MAX_BYTES));
    let mut line = Vec::new();
    reader.read_until(b'\n', &mut line).map_err(failed)?;
    Ok((profile::parse_versioned(&line, VERSION, path)?, reader))
}

/// The game, if it can be played with the cards in `rest`.
fn with_cards(log: GameLog, mut rest: impl Read, path: &Path) -> Result<SoloGame, ProfileError> {
    let (damaged, mut text) = (|| ProfileError::Damaged(path.to_owned()), String::new());
    rest.read_to_string(&mut text).map_err(|error| ProfileError::of_reading(path, error))?;
    let cards = CardSet::load([("its cards", text.as_str())]).map_err(|_| damaged())?;
    let game = SoloGame { log, cards: Arc::new(cards) };
    match game.replay(|_, _, _| {}) {
        Ok(_) => Ok(game),
        Err(Unplayable::Rules(_)) => Err(ProfileError::Newer(path.to_owned())),
        Err(_) => Err(damaged()),
    }
}

#[cfg(test)]
mod tests {
    use sealbound_rules::{Class, Outcome, SeededRng};
    use serde_json::Value;

    use super::*;
    use crate::solo::{PLAYER, Stage};

    /// A run in its first game, after `commands` commands of the boss's bot for both sides.
    fn run_after(commands: usize) -> SavedRun {
        let run = Run::new("fern", Class::Warden);
        let mut game = run.next_game();
        let (mut dealer, mut bot) = (game.replay(|_, _, _| {}).unwrap(), game.log.opponent.bot(1));
        for _ in 0..commands {
            let command = bot.choose(dealer.view(dealer.to_move().unwrap()));
            dealer.play(command, None).unwrap();
            game.log.commands.push(command);
        }
        SavedRun { run, game: Some(game) }
    }

    fn profile() -> (tempfile::TempDir, Profile) {
        let folder = tempfile::tempdir().unwrap();
        let profile = Profile::open(Some(folder.path())).unwrap();
        (folder, profile)
    }

    #[test]
    fn a_run_opens_in_the_middle_of_its_game() {
        let ((_folder, profile), saved) = (profile(), run_after(12));
        assert!(SavedRun::read(&profile).unwrap().is_none());
        saved.write(&profile).unwrap();
        let read = SavedRun::read(&profile).unwrap().unwrap();
        let [before, after] =
            [&saved, &read].map(|it| it.game.as_ref().unwrap().replay(|_, _, _| {}).unwrap());
        assert_eq!(read.run, saved.run);
        assert_eq!(before.game().state(), after.game().state());
        assert_eq!(before.view(PLAYER).deck(), after.view(PLAYER).deck());
    }

    #[test]
    fn a_damaged_or_newer_run_is_named_and_can_be_put_aside() {
        let (folder, profile) = profile();
        run_after(12).write(&profile).unwrap();
        let path = SavedRun::path(&profile);
        let whole = fs::read_to_string(&path).unwrap();
        let (damaged, newer) =
            (ProfileError::Damaged(path.clone()), ProfileError::Newer(path.clone()));
        for (text, error) in [
            (String::new(), &damaged),
            (whole[..whole.floor_char_boundary(whole.len() / 2)].to_owned(), &damaged),
            (whole.replacen(r#""wins":0"#, r#""wins":8"#, 1), &damaged),
            (whole.replacen(r#""gifts":[]"#, r#""gifts":["no_such"]"#, 1), &damaged),
            (whole.replacen(r#""commands":["#, r#""commands":["end_turn","#, 1), &damaged),
            (whole.replacen(r#""version":1}"#, r#""version":2}"#, 1), &newer),
            (whole.replacen(r#""rules":2"#, r#""rules":99"#, 1), &newer),
        ] {
            fs::write(&path, text).unwrap();
            assert_eq!(SavedRun::read(&profile).err().as_ref(), Some(error));
        }
        SavedRun::put_aside(&profile).unwrap();
        assert!(SavedRun::read(&profile).unwrap().is_none());
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }

    /// A value somewhere in `value`.
    fn random_part<'a>(value: &'a mut Value, rng: &mut SeededRng) -> &'a mut Value {
        let size = value.as_array().map(Vec::len).or(value.as_object().map(|it| it.len()));
        let Some(size) = size.filter(|&size| size > 0 && rng.below(8) > 0) else { return value };
        let part = match value {
            Value::Object(fields) => fields.values_mut().nth(rng.below(size)),
            list => list.get_mut(rng.below(size)),
        };
        random_part(part.unwrap(), rng)
    }

    #[test]
    fn a_run_with_any_value_changed_is_refused_or_can_be_played() {
        let ((_folder, profile), mut rng) = (profile(), SeededRng::from_number(0));
        run_after(40).write(&profile).unwrap();
        let path = SavedRun::path(&profile);
        let whole = fs::read_to_string(&path).unwrap();
        let (line, cards) = whole.split_once('\n').unwrap();
        let line: Value = serde_json::from_str(line).unwrap();
        let odd = json!([0, 1, 7, 255, 65_535, u32::MAX, null, [], "", "won", "neutral", "coin"]);
        let rounds = if std::env::var_os("SEALBOUND_FULL").is_some() { 100_000 } else { 200 };
        let mut opened = 0;
        for _ in 0..rounds {
            let mut values = if rng.below(2) == 0 { odd.clone() } else { line.clone() };
            let mut changed = line.clone();
            *random_part(&mut changed, &mut rng) = random_part(&mut values, &mut rng).take();
            fs::write(&path, format!("{changed}\n{cards}")).unwrap();
            let Ok(Some(SavedRun { mut run, .. })) = SavedRun::read(&profile) else { continue };
            run.next_game().replay(|_, _, _| {}).unwrap();
            if run.stage == Stage::Boss {
                run.end_game(Outcome::Win(PLAYER));
                assert!(run.is_playable(), "{changed}");
            }
            opened += 1;
        }
        assert!((1..rounds).contains(&opened), "{opened}");
    }

    #[test]
    fn one_damaged_game_does_not_hide_the_others() {
        let ((_folder, profile), game) = (profile(), run_after(20).game.unwrap());
        keep_game(&profile, &game).unwrap();
        let broken = games_folder(&profile).join("broken.practice");
        fs::write(&broken, "{").unwrap();
        let (games, errors) = kept_games(&profile);
        assert_eq!((games.len(), errors), (1, vec![ProfileError::Damaged(broken)]));
        assert_eq!(read_game(&games[0].path).unwrap().log, game.log);
    }
}
