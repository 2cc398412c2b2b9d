use sealbound_net::link::Bind;
use sealbound_net::{PublicKey, Verdict};
use sealbound_rules::{Class, PerSeat, Seat};
use tempfile::TempDir;

use super::*;

fn profile() -> (TempDir, Profile) {
    let folder = TempDir::new().unwrap();
    let profile = Profile::open(Some(&folder.path().join("profile"))).unwrap();
    (folder, profile)
}

fn seat(seat: Seat) -> SeatId {
    SeatId { id: "ab".repeat(32), seat }
}

fn details() -> MatchDetails {
    MatchDetails {
        terms: sealbound_net::Terms::default(),
        names: PerSeat(["Ann'); DROP TABLE journal; --".into(), "小波 ../".into()]),
        classes: PerSeat([Class::Warden; 2]),
        deck: "Iron Wall".into(),
        opponent_key: PublicKey([1; 32]),
        connection: LastConnection {
            invite_only: false,
            bind: Bind::Everywhere(7777),
            opponent: Vec::new(),
            internet: None,
            relay_choice: RelayChoice::None,
            host_relay: None,
        },
        progress: Progress::default(),
    }
}

fn store_entries(profile: &Profile, entries: &[Vec<u8>]) {
    let mut store = profile.store().unwrap();
    let (mut journal, _) = store.open_journal(seat(Seat::Host)).unwrap();
    store.append(&mut journal, entries, &details()).unwrap();
}

fn edit(profile: &Profile, statement: &str) {
    let sql = rusqlite::Connection::open(profile.dir().join(DATABASE_FILE)).unwrap();
    sql.execute_batch(statement).unwrap();
}

#[test]
fn windows_that_start_together_share_one_key() {
    let (_folder, profile) = profile();
    let key = || profile.store().unwrap().identity().unwrap().public_key();
    let keys =
        std::thread::scope(|scope| [(); 4].map(|()| scope.spawn(key)).map(|t| t.join().unwrap()));
    assert_eq!(keys, [key(); 4]);
}

#[test]
fn a_journal_comes_back_in_order_and_for_its_own_seat_alone() {
    let (_folder, profile) = profile();
    store_entries(&profile, &[vec![1], vec![]]);
    store_entries(&profile, &[vec![3]]);
    let store = profile.store().unwrap();
    assert_eq!(store.open_journal(seat(Seat::Host)).unwrap().1, [vec![1], vec![], vec![3]]);
    assert!(store.open_journal(seat(Seat::Guest)).unwrap().1.is_empty());
    assert_eq!(profile.matches().unwrap()[0].details, details());
}

#[test]
fn only_old_settled_matches_with_a_record_lose_their_journals() {
    let (_folder, profile) = profile();
    let mut store = profile.store().unwrap();
    let numbered = |number: u8| SeatId { id: format!("{number:02x}"), seat: Seat::Host };
    for number in 0..25 {
        let mut details = details();
        (details.progress.settled, details.progress.lacks_record) = (number != 0, number == 3);
        if number != 4 {
            crate::atomic_file::replace(&profile.record_path(&numbered(number)), "").unwrap();
        }
        let (mut journal, _) = store.open_journal(numbered(number)).unwrap();
        store.append(&mut journal, &[vec![number]], &details).unwrap();
    }
    store.drop_old_journals().unwrap();
    let dropped =
        (0..25).filter(|&number| store.open_journal(numbered(number)).unwrap().1.is_empty());
    assert_eq!(dropped.collect::<Vec<_>>(), [1, 2]);
    assert_eq!(profile.matches().unwrap().len(), 25);
}

#[test]
fn a_match_is_offered_until_it_is_settled_broken_or_put_aside() {
    let (_folder, profile) = profile();
    let offered = || profile.unfinished_matches(9).unwrap().len();
    let mut store = profile.store().unwrap();
    let (mut journal, _) = store.open_journal(seat(Seat::Host)).unwrap();
    for (progress, count) in [
        (Progress { ended: true, settled: true, ..Progress::default() }, 0),
        (Progress { verdict: Verdict::Violation, ..Progress::default() }, 0),
        (Progress { ended: true, ..Progress::default() }, 1),
        (Progress::default(), 1),
    ] {
        store.append(&mut journal, &[], &MatchDetails { progress, ..details() }).unwrap();
        assert_eq!(offered(), count);
    }
    profile.dismiss_match(journal.seat()).unwrap();
    assert_eq!(offered(), 0);
    assert!(profile.find_match(journal.seat()).unwrap().unwrap().is_resumable());
    store.append(&mut journal, &[vec![1]], &details()).unwrap();
    assert_eq!(offered(), 1);
}

#[test]
fn a_seat_has_one_holder_at_a_time() {
    let (_folder, profile) = profile();
    let store = profile.store().unwrap();
    let held = store.open_journal(seat(Seat::Host)).unwrap();
    assert_eq!(store.open_journal(seat(Seat::Host)).unwrap_err(), ProfileError::AlreadyOpen);
    assert!(store.is_free(&seat(Seat::Guest)));
    drop(held);
    assert!(store.open_journal(seat(Seat::Host)).is_ok());
}

#[test]
fn no_lock_file_outlasts_its_holder() {
    let (_folder, profile) = profile();
    let (store, locks) = (profile.store().unwrap(), profile.dir().join("locks"));
    let held = store.open_journal(seat(Seat::Host)).unwrap();
    std::fs::write(locks.join("left-by-a-crash"), "").unwrap();
    assert!(store.is_free(&seat(Seat::Guest)) && !store.is_free(&seat(Seat::Host)));
    assert_eq!(locks.read_dir().unwrap().count(), 1);
    drop(held);
    assert_eq!(locks.read_dir().unwrap().count(), 0);
}

#[test]
fn damage_to_one_match_names_it_and_leaves_the_rest() {
    for change in [
        "UPDATE journal SET entry = x'07' WHERE position = 1",
        "UPDATE journal SET checksum = x'07'",
        "DELETE FROM journal WHERE position = 0",
        "UPDATE matches SET details = '{' WHERE seat = 0",
        "UPDATE matches SET details = CAST(x'ff' AS TEXT) WHERE seat = 0",
    ] {
        let (_folder, profile) = profile();
        let mut store = profile.store().unwrap();
        store_entries(&profile, &[vec![1], vec![2]]);
        let (mut other, _) = store.open_journal(seat(Seat::Guest)).unwrap();
        store.append(&mut other, &[], &details()).unwrap();
        edit(&profile, change);
        let mut errors = profile.damaged_matches().unwrap();
        errors.extend(store.open_journal(seat(Seat::Host)).err());
        assert_eq!(errors, [ProfileError::DamagedMatch("ab".repeat(6))], "{change}");
        assert_eq!(profile.matches().unwrap()[0].seat, seat(Seat::Guest));
        assert!(store.identity().is_ok() && store.drop_old_journals().is_ok());
    }
}

#[test]
fn a_changed_key_or_mark_is_damage_although_sqlite_finds_none() {
    for change in ["UPDATE identity SET seed = zeroblob(32)", "PRAGMA application_id = 1"] {
        let (_folder, profile) = profile();
        profile.store().unwrap().identity().unwrap();
        edit(&profile, change);
        let key = profile.store().and_then(|mut store| store.identity());
        assert!(matches!(key, Err(ProfileError::Damaged(_))), "{change}");
    }
}

#[test]
fn the_match_played_last_comes_first_whatever_the_clock_said() {
    let (_folder, profile) = profile();
    let mut store = profile.store().unwrap();
    for side in [Seat::Host, Seat::Guest, Seat::Host] {
        edit(&profile, "UPDATE matches SET updated_ms = updated_ms + 86400000");
        let (mut journal, _) = store.open_journal(seat(side)).unwrap();
        store.append(&mut journal, &[], &details()).unwrap();
        assert_eq!(profile.unfinished_matches(1).unwrap()[0].seat, seat(side));
    }
}

#[test]
#[cfg(unix)]
fn a_file_that_goes_while_it_is_in_use_is_named_for_that() {
    let failure = |change: fn(&Path)| {
        let (_folder, profile) = profile();
        let mut store = profile.store().unwrap();
        let (mut journal, _) = store.open_journal(seat(Seat::Host)).unwrap();
        change(&profile.dir().join(DATABASE_FILE));
        store.append(&mut journal, &[vec![1]], &details()).unwrap_err()
    };
    let deleted = failure(|file| std::fs::remove_dir_all(file.parent().unwrap()).unwrap());
    assert!(matches!(deleted, ProfileError::Deleted(_)), "{deleted}");
    let emptied = failure(|file| std::fs::write(file, "").unwrap());
    assert!(matches!(emptied, ProfileError::Emptied(_)), "{emptied}");
}

#[test]
fn a_later_schema_asks_for_an_update() {
    let (_folder, profile) = profile();
    profile.store().unwrap();
    edit(&profile, "PRAGMA user_version = 2");
    assert!(matches!(profile.matches(), Err(ProfileError::Newer(_))));
}

#[test]
fn friends_are_known_by_key_and_not_by_name() {
    let (_folder, profile) = profile();
    let mut store = profile.store().unwrap();
    store.remember_friend(PublicKey([1; 32]), "Bo").unwrap();
    let friends = store.profile().friends().unwrap();
    assert_eq!(friends.recognise(PublicKey([1; 32]), "Robert"), Acquaintance::Friend("Bo".into()));
    assert_eq!(friends.recognise(PublicKey([2; 32]), "bo"), Acquaintance::NewKey);
    assert_eq!(friends.recognise(PublicKey([2; 32]), "Cy"), Acquaintance::Stranger);
}

#[test]
fn a_friend_has_the_latest_class_that_was_shown() {
    let matches = [Class::Neutral, Class::Trickster, Class::Warden].map(|class| StoredMatch {
        seat: seat(Seat::Host),
        updated: std::time::SystemTime::UNIX_EPOCH,
        details: MatchDetails { classes: PerSeat([Class::Warden, class]), ..details() },
    });
    let [friend] = &Tally::all(&matches, StoredMatch::friend)[..] else { panic!("one friend") };
    assert_eq!((friend.class, friend.matches()), (Class::Trickster, 3));
}

#[test]
fn a_new_profile_does_not_roam_and_an_old_one_stays_where_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let [local, roaming] = ["local", "roaming"].map(|name| folder.path().join(name));
    assert_eq!(super::usual_dir(&local, &roaming), local);
    std::fs::create_dir(&roaming).unwrap();
    assert_eq!(super::usual_dir(&local, &roaming), roaming);
}
