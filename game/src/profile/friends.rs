//! The players that this profile has played against, until they are removed.

use rusqlite::{Connection, Row, params};
use sealbound_net::PublicKey;
use sealbound_net::link::Contact;

use super::{Profile, ProfileError, Store};

/// Made at the first write, so that a profile of release 0.1.0 opens unchanged, even read-only.
const CREATE_DETAILS: &str = "CREATE TABLE IF NOT EXISTS friend_details (
    key BLOB PRIMARY KEY, nickname TEXT, contact TEXT
) STRICT";

/// What the profile remembers of another player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Acquaintance {
    Stranger,
    /// This key has played here before, and is known by this name.
    Friend(String),
    /// The name has played here before, but with another key.
    NewKey,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Friend {
    pub(crate) key: PublicKey,
    /// The name that they last played under.
    pub(crate) own_name: String,
    /// The name that this player gave them.
    pub(crate) nickname: Option<String>,
    /// Unknown until a match with a release that sends it.
    pub(crate) contact: Option<Contact>,
}

impl Friend {
    pub(crate) fn name(&self) -> &str {
        self.nickname.as_ref().unwrap_or(&self.own_name)
    }
}

/// The friends of a profile, the one last played first.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Friends(pub(crate) Vec<Friend>);

/// Why a name is not that of exactly one friend.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum FindFriendError {
    #[error("no friend is called {0}; `sealbound friends` lists them")]
    Unknown(String),
    #[error("several friends are called {0}; give the beginning of a key from `sealbound friends`")]
    Ambiguous(String),
}

impl Friends {
    pub(crate) fn get(&self, key: PublicKey) -> Option<&Friend> {
        self.0.iter().find(|friend| friend.key == key)
    }

    pub(crate) fn recognise(&self, key: PublicKey, name: &str) -> Acquaintance {
        let is_taken = |it: &Friend| same_name(&it.own_name, name) || same_name(it.name(), name);
        match self.get(key) {
            Some(friend) => Acquaintance::Friend(friend.name().to_owned()),
            None if self.0.iter().any(is_taken) => Acquaintance::NewKey,
            None => Acquaintance::Stranger,
        }
    }

    /// The friend with this name, or with a key that begins with four or more of these digits.
    pub(crate) fn find(&self, text: &str) -> Result<&Friend, FindFriendError> {
        let text = text.trim();
        let digits = text.to_ascii_lowercase();
        let has_key = |it: &Friend| digits.len() >= 4 && it.key.to_string().starts_with(&digits);
        let mut found = self.0.iter().filter(|it| same_name(it.name(), text) || has_key(it));
        match (found.next(), found.next()) {
            (Some(friend), None) => Ok(friend),
            (Some(_), Some(_)) => Err(FindFriendError::Ambiguous(text.to_owned())),
            (None, _) => Err(FindFriendError::Unknown(text.to_owned())),
        }
    }
}

fn same_name(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

impl Profile {
    pub(crate) fn friends(&self) -> Result<Friends, ProfileError> {
        self.read(read_friends)
    }
}

fn read_friends(sql: &Connection) -> rusqlite::Result<Friends> {
    let query = if sql.table_exists(None::<&str>, "friend_details")? {
        "SELECT key, name, nickname, contact FROM friends LEFT JOIN friend_details USING (key)
         ORDER BY friends.rowid DESC"
    } else {
        "SELECT key, name, NULL, NULL FROM friends ORDER BY rowid DESC"
    };
    let read_row = |row: &Row<'_>| {
        let (key, own_name, nickname, contact): (_, _, _, Option<String>) = row.try_into()?;
        let contact = contact.and_then(|json| serde_json::from_str(&json).ok());
        Ok(Friend { key: PublicKey(key), own_name, nickname, contact })
    };
    sql.prepare(query)?.query_map([], read_row)?.collect::<Result<_, _>>().map(Friends)
}

impl Store {
    pub(crate) fn remember_friend(
        &mut self,
        key: PublicKey,
        name: &str,
    ) -> Result<(), ProfileError> {
        let statement = "INSERT OR REPLACE INTO friends VALUES (?1, ?2)";
        self.database.write(|sql| sql.execute(statement, params![key.0, name]).map(drop))
    }

    pub(crate) fn remember_contact(
        &mut self,
        key: PublicKey,
        contact: &Contact,
    ) -> Result<(), ProfileError> {
        let statement = "INSERT INTO friend_details (key, contact) VALUES (?1, ?2)
                         ON CONFLICT DO UPDATE SET contact = ?2 WHERE contact IS NOT ?2";
        let contact = serde_json::json!(contact).to_string();
        self.write_details(|sql| sql.execute(statement, params![key.0, contact]))
    }

    /// With `None` the friend goes by their own name again.
    pub(crate) fn rename_friend(
        &mut self,
        key: PublicKey,
        nickname: Option<&str>,
    ) -> Result<(), ProfileError> {
        let statement = "INSERT INTO friend_details (key, nickname) VALUES (?1, ?2)
                         ON CONFLICT DO UPDATE SET nickname = ?2";
        self.write_details(|sql| sql.execute(statement, params![key.0, nickname]))
    }

    /// The matches stay in the history, and another match makes the two friends again.
    pub(crate) fn remove_friend(&mut self, key: PublicKey) -> Result<(), ProfileError> {
        self.write_details(|sql| {
            sql.execute("DELETE FROM friends WHERE key = ?1", [key.0])?;
            sql.execute("DELETE FROM friend_details WHERE key = ?1", [key.0])
        })
    }

    fn write_details(
        &mut self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<usize>,
    ) -> Result<(), ProfileError> {
        self.database
            .write(|sql| sql.execute_batch(CREATE_DETAILS).and_then(|()| change(sql)))
            .map(drop)
    }
}

#[cfg(test)]
mod tests {
    use sealbound_net::Identity;

    use super::*;

    const BO: PublicKey = PublicKey([0xab; 32]);
    const OTHER_BO: PublicKey = PublicKey([0xcd; 32]);

    #[test]
    fn a_nickname_and_a_contact_outlast_the_next_match_and_go_with_the_friend() {
        let folder = tempfile::tempdir().unwrap();
        let profile = Profile::open(Some(folder.path())).unwrap();
        let (mut store, contact) =
            (profile.store().unwrap(), Contact::new(&Identity::from_seed(&[1; 32]), None));
        store.remember_friend(BO, "Bo").unwrap();
        store.rename_friend(BO, Some("Bo'; --")).unwrap();
        store.remember_contact(BO, &contact).unwrap();
        store.remember_friend(BO, "Bob").unwrap();
        let (own_name, nickname) = ("Bob".into(), Some("Bo'; --".into()));
        let expected = Friend { key: BO, own_name, nickname, contact: Some(contact) };
        assert_eq!(profile.friends().unwrap().0, [expected]);

        store.remove_friend(BO).unwrap();
        assert_eq!(profile.friends().unwrap().recognise(BO, "Bob"), Acquaintance::Stranger);
        store.remember_friend(BO, "Bo").unwrap();
        assert_eq!(profile.friends().unwrap().0[0].contact, None);
    }

    #[test]
    fn a_shared_name_is_never_guessed() {
        let friend = |key| Friend { key, own_name: "Bo".into(), nickname: None, contact: None };
        let mut friends = Friends(vec![friend(BO), friend(OTHER_BO)]);
        assert_eq!(friends.find("bo"), Err(FindFriendError::Ambiguous("bo".into())));
        assert_eq!(friends.find("CDCD").unwrap().key, OTHER_BO);
        assert_eq!(friends.find("cd"), Err(FindFriendError::Unknown("cd".into())));
        friends.0[0].nickname = Some("小波".into());
        assert_eq!([" bo\n", "小波"].map(|name| friends.find(name).unwrap().key), [OTHER_BO, BO]);
    }
}
