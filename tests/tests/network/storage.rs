//! Profiles on a full disk, on a read-only one, and with a damaged database.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use sealbound_tests::namespaces::{self, Node};

use crate::player::{Player, SLOW_PACE, assert_verified, text, wait_for_step};

#[test]
fn a_full_or_read_only_disk_stops_the_match_and_loses_nothing() {
    if !namespaces::are_available() {
        return;
    }
    let computer = Node::computer();
    let (ann, bo) = (Player::at(&computer), Player::at(&computer));
    let profile = bo.path("profile").display().to_string();
    computer.run(&format!("mkdir {profile}; mount -t tmpfs -o size=4m none {profile}"));

    let (host, invite) = ann.host(&[]);
    let mut guest = bo.join(&invite, &SLOW_PACE);
    wait_for_step(&mut guest, 10);
    let filler = format!("{profile}/filler");
    guest.signal("STOP");
    computer.run(&format!("cat /dev/zero > {filler} || true"));
    guest.signal("CONT");
    guest.finish().assert_fails_with("is full");

    computer.run(&format!("rm {filler}"));
    assert_eq!(bo.history()[0]["verdict"], "unfinished");
    computer.run(&format!("mount -o remount,ro {profile}"));
    bo.resume(&[]).finish().assert_fails_with("is read-only");
    assert_eq!(bo.history().len(), 1);

    // Had anything unsaved been sent, the guest would now contradict it and be blamed.
    computer.run(&format!("mount -o remount,rw {profile}"));
    assert_verified(host, bo.resume(&[]));
}

#[test]
fn a_record_that_could_not_be_written_is_written_later() {
    let (ann, bo) = (Player::on_loopback(), Player::on_loopback());
    fs::create_dir(bo.path("profile")).unwrap();
    fs::write(bo.path("profile/records"), "in the way").unwrap();
    let (host, invite) = ann.host(&[]);
    let guest = bo.join(&invite, &[]).finish();
    assert!(guest.result()["record"].is_null() && bo.history()[0]["record"].is_null());

    fs::remove_file(bo.path("profile/records")).unwrap();
    let verified = bo.start(&["verify", &text(&bo.history()[0]["record"])]).finish();
    assert_eq!(verified.result()["verdict"], "verified");
    assert_eq!(verified.result()["hash"], host.finish().result()["hash"]);
    assert_eq!(bo.path("profile/locks").read_dir().unwrap().count(), 0);
}

#[test]
fn settings_and_cards_that_cannot_be_read_are_named_and_the_game_goes_on() {
    let player = Player::on_loopback();
    fs::create_dir_all(player.path("profile/cards")).unwrap();
    for file in ["profile/settings.json", "profile/cards/mine.json"] {
        fs::write(player.path(file), "{").unwrap();
    }
    let warnings = player.host(&[]).0.kill().stderr;
    assert!(warnings.contains("settings.json") && warnings.contains("mine.json"), "{warnings}");
    player.start(&["cards", "check"]).finish().assert_fails_with("have a mistake");
}

#[test]
fn the_database_is_private_and_a_damaged_one_is_left_as_it_is() {
    let player = Player::on_loopback();
    drop(player.host(&[]));
    let path = player.path("profile/profile.sqlite");
    for private in [&path, &player.path("profile")] {
        assert_eq!(fs::metadata(private).unwrap().permissions().mode() & 0o077, 0);
    }

    let intact = fs::read(&path).unwrap();
    let overwritten = [&intact[..4096], &vec![0x55; intact.len() - 4096]].concat();
    for damaged in [b"not a database".repeat(100), intact[..5000].to_vec(), overwritten] {
        fs::write(&path, &damaged).unwrap();
        player.play(&["host"], &["--bind", "127.0.0.1:0"]).finish().assert_fails_with("is damaged");
        player.start(&["history"]).finish().assert_fails_with("is damaged");
        assert_eq!(fs::read(&path).unwrap(), damaged);
    }
}
