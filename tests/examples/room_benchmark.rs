//! What a Swiss tournament of bots costs its organiser, for 8 players and for 32.

#[cfg(target_os = "linux")]
fn main() {
    use std::fs;
    use std::time::Instant;

    use sealbound_tests::executable;
    use sealbound_tests::lan_party::LanParty;

    for players in [8, 32] {
        let party = LanParty::new(players);
        let (usage, file) = (party.path("usage"), party.path("file"));
        let mut timed = party.computers[0].command("time");
        timed.args(["-f", "%U s user, %S s system, %M KB", "-o"]).arg(&usage).arg(executable());
        let (count, path) = (players.to_string(), file.to_string_lossy());
        let arguments = ["room", "host", "--headless", "--players", &count, "--record", &path];
        let mut organiser = party.start_through(timed, 0, &arguments);
        let (invite, start) = (organiser.expect_invite(), Instant::now());
        let members =
            Vec::from_iter((1..=players).map(|computer| party.join(computer, &invite, &[])));
        let exits = Vec::from_iter(members.into_iter().chain([organiser]).map(|it| it.finish()));
        assert!(
            exits
                .iter()
                .all(|exit| exit.status == Some(0) && exit.standings() == exits[0].standings())
        );

        let seconds = start.elapsed().as_secs_f32();
        let counters = party.computers[0].run("grep eth0 /proc/net/dev");
        let counters: Vec<f64> =
            counters.split_whitespace().filter_map(|it| it.parse().ok()).collect();
        let (received, sent) = (counters[0] / 1e6, counters[8] / 1e6);
        let size = fs::metadata(&file).expect("the file was written").len() as f64 / 1e6;
        let usage = fs::read_to_string(usage).expect("`time` has written");
        println!(
            "{players} players, {seconds:.0} s: {}; {sent:.1} MB sent, {received:.1} MB received; a file of {size:.1} MB",
            usage.trim()
        );
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("This benchmark needs Linux namespaces.");
}
