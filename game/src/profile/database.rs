//! The profile's SQLite file: written only if it is undamaged, and readable by its owner alone.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, MAIN_DB, OpenFlags, TransactionBehavior, ffi};

use super::{ProfileError, open_private_file};

/// "Seal" in ASCII, which marks the file as this program's.
const APPLICATION_ID: i32 = 0x5365_616c;
const SCHEMA_VERSION: i32 = 1;
const SCHEMA: &str = "
    CREATE TABLE identity (
        only_row INTEGER PRIMARY KEY CHECK (only_row = 0),
        seed BLOB NOT NULL,
        public_key BLOB NOT NULL,
        uses INTEGER NOT NULL
    ) STRICT;
    CREATE TABLE friends (key BLOB PRIMARY KEY, name TEXT NOT NULL) STRICT;
    CREATE TABLE matches (
        id TEXT NOT NULL,
        seat INTEGER NOT NULL,
        updated_ms INTEGER NOT NULL,
        details TEXT NOT NULL,
        is_offered INTEGER NOT NULL,
        PRIMARY KEY (id, seat)
    ) STRICT;
    CREATE INDEX matches_by_time ON matches (updated_ms);
    CREATE INDEX offered_matches ON matches (updated_ms) WHERE is_offered;
    CREATE TABLE lessons (id TEXT PRIMARY KEY) STRICT;
    CREATE TABLE journal (
        id TEXT NOT NULL,
        seat INTEGER NOT NULL,
        position INTEGER NOT NULL,
        entry BLOB NOT NULL,
        checksum BLOB NOT NULL,
        PRIMARY KEY (id, seat, position)
    ) STRICT;";
/// Two windows may share a profile, and each waits for the other's writes.
const BUSY_TIMEOUT: Duration = Duration::from_secs(10);

pub(super) struct Database {
    connection: Connection,
    path: PathBuf,
    /// Whether the file has been seen to hold the tables.
    is_set_up: bool,
}

enum Contents {
    Empty,
    Current,
    Newer,
    Foreign,
}

impl Database {
    /// Opens the file, or makes it. One that exists may be read-only.
    pub(super) fn open(path: &Path) -> Result<Self, ProfileError> {
        if !path.exists() {
            // SQLite gives its journal the permissions of this file.
            open_private_file(path).map_err(|error| ProfileError::io(path, error))?;
        }
        let failed = |error| ProfileError::database(path, error);
        let connection = Connection::open(path).map_err(failed)?;
        connection.busy_timeout(BUSY_TIMEOUT).map_err(failed)?;
        let mut database = Self { connection, path: path.to_owned(), is_set_up: false };

        let is_empty = database.is_empty()?;
        // Unlike a write-ahead log, this keeps all in one file, which opens in a read-only folder.
        let durable = "PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = FULL; \
                       PRAGMA fullfsync = ON;";
        database.connection.execute_batch(durable).map_err(failed)?;
        if is_empty {
            database.write(create_schema)?;
        }
        Ok(Self { is_set_up: true, ..database })
    }

    /// Whether an existing file is undamaged and writable. Nothing is written.
    pub(super) fn examine(path: &Path) -> Result<(), ProfileError> {
        let failed = |error| ProfileError::database(path, error);
        let open = |flags| Connection::open_with_flags(path, flags).map_err(failed);
        // SQLite falls back on reading where it cannot write.
        if open(OpenFlags::SQLITE_OPEN_READ_WRITE)?.is_readonly(MAIN_DB).map_err(failed)? {
            return Err(ProfileError::ReadOnly(path.to_owned()));
        }
        let connection = open(OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        // A write that a crash cut short is no damage: the next start undoes it.
        let code = inspect(&connection).err().and_then(|error| error.sqlite_error().copied());
        if code.is_some_and(|code| code.extended_code.get() == ffi::SQLITE_READONLY_ROLLBACK) {
            return Ok(());
        }
        let database = Self { connection, path: path.to_owned(), is_set_up: false };
        database.is_empty()?;
        database.checked().map(drop)
    }

    /// Fails for a file of a newer release or of another program.
    fn is_empty(&self) -> Result<bool, ProfileError> {
        match self.read(inspect)? {
            Contents::Newer => Err(ProfileError::Newer(self.path.clone())),
            Contents::Foreign => Err(self.damaged()),
            Contents::Empty => Ok(true),
            Contents::Current => Ok(false),
        }
    }

    /// Reads the whole file, so that no write makes its damage worse.
    pub(super) fn checked(self) -> Result<Self, ProfileError> {
        let finding: String =
            self.read(|sql| sql.query_row("PRAGMA quick_check(1)", [], |row| row.get(0)))?;
        if finding == "ok" { Ok(self) } else { Err(self.damaged()) }
    }

    /// Runs `query` on one unchanging state of the file.
    pub(super) fn read<T>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, ProfileError> {
        let snapshot = self.connection.unchecked_transaction();
        snapshot
            .and_then(|snapshot| query(&snapshot))
            .map_err(|error| failure(&self.path, self.is_set_up, error))
    }

    /// Applies all of `change` or none, and returns once it is on the disk.
    pub(super) fn write<T>(
        &mut self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, ProfileError> {
        let transaction = self.connection.transaction_with_behavior(TransactionBehavior::Immediate);
        transaction
            .and_then(|transaction| {
                let value = change(&transaction)?;
                transaction.commit().map(|()| value)
            })
            .map_err(|error| failure(&self.path, self.is_set_up, error))
    }

    pub(super) fn damaged(&self) -> ProfileError {
        ProfileError::Damaged(self.path.clone())
    }
}

fn failure(path: &Path, is_set_up: bool, error: rusqlite::Error) -> ProfileError {
    if is_set_up {
        ProfileError::of_open_database(path, error)
    } else {
        ProfileError::database(path, error)
    }
}

fn inspect(connection: &Connection) -> rusqlite::Result<Contents> {
    let number = |sql| connection.query_row(sql, [], |row| row.get::<_, i32>(0));
    let tables = number("SELECT count(*) FROM sqlite_schema")?;
    Ok(match (number("PRAGMA application_id")?, number("PRAGMA user_version")?) {
        (0, 0) if tables == 0 => Contents::Empty,
        (APPLICATION_ID, SCHEMA_VERSION) => Contents::Current,
        (APPLICATION_ID, version) if version > SCHEMA_VERSION => Contents::Newer,
        _ => Contents::Foreign,
    })
}

fn create_schema(connection: &Connection) -> rusqlite::Result<()> {
    // Another window may have been quicker.
    if let Contents::Empty = inspect(connection)? {
        connection.execute_batch(SCHEMA)?;
        connection.pragma_update(None, "application_id", APPLICATION_ID)?;
        connection.pragma_update(None, "user_version", SCHEMA_VERSION)?;
    }
    Ok(())
}
