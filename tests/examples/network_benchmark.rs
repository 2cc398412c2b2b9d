//! Measures how soon a match starts, and how soon it is direct, for every pair of networks.

#[cfg(target_os = "linux")]
fn main() {
    linux::print_table();
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("This benchmark needs Linux namespaces.");
}

#[cfg(target_os = "linux")]
mod linux {
    use std::time::{Duration, Instant};

    use sealbound_tests::internet::{Access, Internet, SERVERS};
    use sealbound_tests::namespaces::{self, Node};
    use sealbound_tests::{Running, executable};
    use tempfile::TempDir;

    const GIVE_UP_AFTER: Duration = Duration::from_secs(30);

    /// Starts a bot so slow that its match outlasts the measurement.
    fn play(computer: &Node, profile: &TempDir, command: &[&str]) -> Running {
        let mut game = computer.command(executable());
        game.args(command).args(SERVERS).args(["--headless", "--json", "--pace", "2000"]);
        Running::start(game.arg("--data-dir").arg(profile.path()))
    }

    /// The seconds from starting `join` to the guest's `started`, and to its direct path.
    fn measure(host_access: Access, guest_access: Access) -> String {
        let internet = Internet::start();
        let _relay = internet.start_relay();
        let homes = [host_access, guest_access].map(|access| internet.add_home(access));
        let profiles = [(); 2].map(|()| TempDir::new().expect("a temporary folder"));
        let mut host = play(&homes[0].computer, &profiles[0], &["host"]);
        let listening = host.expect("listening");
        let invite = listening["invite"].as_str().expect("an invite is text");

        let start = Instant::now();
        let mut guest = play(&homes[1].computer, &profiles[1], &["join", invite]);
        let can_be_direct = host_access.can_be_direct_with(guest_access);
        let (mut started, mut direct) = (None, None);
        while (started.is_none() || can_be_direct && direct.is_none())
            && start.elapsed() < GIVE_UP_AFTER
            && let Some(event) = guest.next_event()
        {
            let seconds = format!("{:.1}", start.elapsed().as_secs_f64());
            if event["event"] == "started" {
                started = Some(seconds);
            } else if event["event"] == "path" && event["kind"] == "direct" {
                direct = Some(seconds);
            }
        }
        let not_direct = if can_be_direct { "failed" } else { "relay" };
        let (started, direct) = (started.as_deref(), direct.as_deref());
        format!("{} / {}", started.unwrap_or("failed"), direct.unwrap_or(not_direct))
    }

    pub(super) fn print_table() {
        if !namespaces::are_available() {
            return;
        }
        println!("Seconds from starting `join` to the match / to a direct path. Rows are hosts.\n");
        println!("| | {} |", Access::COMMON.map(|guest| guest.to_string()).join(" | "));
        println!("|---|{}", "---|".repeat(Access::COMMON.len()));
        for host in Access::COMMON {
            let cells = Access::COMMON.map(|guest| measure(host, guest));
            println!("| {host} | {} |", cells.join(" | "));
        }
    }
}
