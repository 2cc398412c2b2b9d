//! Computers, switches and routers made of Linux namespaces, with no way out to a real network.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

/// Whether this process may make namespaces. If not, it says that the test is skipped.
///
/// When `CI` is set, as `.ci/run` does, it panics instead, so no test is skipped unnoticed.
pub fn are_available() -> bool {
    let probe = Command::new("unshare").args(["--net", "--mount", "true"]).output();
    let available = probe.is_ok_and(|output| output.status.success());
    if !available {
        assert!(std::env::var_os("CI").is_none(), "CI needs root for its network namespaces");
        // The test runner would capture `eprintln!`, and show it only for a failure.
        let thread = std::thread::current();
        let message =
            format!("skipped {}: namespaces need root\n", thread.name().unwrap_or("a test"));
        let _ = std::io::Write::write_all(&mut std::io::stderr(), message.as_bytes());
    }
    available
}

/// A computer with a network stack and a `/run` of its own. Dropping it ends its services.
pub struct Node {
    services: Vec<Service>,
    /// Keeps the namespaces alive, and ends when the test's process does.
    holder: Service,
}

impl Node {
    /// A computer with loopback alone.
    pub fn computer() -> Self {
        let script = "mount -t tmpfs none /run && ip link set lo up \
                      && echo 0 > /proc/sys/net/ipv6/conf/default/accept_dad && echo ready && exec cat";
        let mut command = Command::new("unshare");
        command.args(["--net", "--mount", "sh", "-c", script]);
        let holder = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut node =
            Self { services: Vec::new(), holder: Service(holder.expect("unshare starts")) };
        let mut line = String::new();
        let stdout = node.holder.0.stdout.take().expect("it is piped");
        BufReader::new(stdout).read_line(&mut line).expect("the namespace answers");
        assert_eq!(line, "ready\n", "the namespace could not be made");
        node
    }

    /// A switch: a computer whose bridge is `lan`.
    pub fn switch() -> Self {
        let node = Self::computer();
        node.run("ip link add lan up type bridge mcast_snooping 0");
        node
    }

    /// Connects a new `interface` to `switch`, and gives it `address` with its prefix.
    ///
    /// The other family of addresses is switched off. Returns the name of the switch's port.
    pub fn connect(&self, interface: &str, switch: &Self, address: &str) -> String {
        let port = format!("p{}{interface}", self.id());
        let ipv6_off = u8::from(!address.contains(':'));
        self.run(&format!(
            "ip link add {interface} type veth peer name {port} netns {}
             echo {ipv6_off} > /proc/sys/net/ipv6/conf/{interface}/disable_ipv6
             ip address add {address} dev {interface}
             ip link set {interface} up",
            switch.id()
        ));
        switch.run(&format!("ip link set {port} master lan up"));
        self.wait_until(&format!("ip link show {interface} | grep -q 'state UP'"));
        port
    }

    /// Makes two interfaces, between which a packet takes `milliseconds` in each direction.
    pub fn add_delayed_pair(&mut self, near: &str, far: &str, milliseconds: u32) {
        self.run(&format!(
            "for tap in {near} {far}; do ip tuntap add $tap mode tap; ip link set $tap up; done"
        ));
        self.start_service(&format!("vde_switch --hub --tap {near} --sock /run/hub"));
        self.wait_until("test -S /run/hub/ctl");
        self.start_service(&format!("wirefilter -v /run/hub:tap://{far} -d {milliseconds}"));
        self.wait_until(&format!("ip link show {far} | grep -q LOWER_UP"));
    }

    /// Has this computer, and no other, ask the DNS server at `address`.
    pub fn set_dns_server(&self, address: &str) {
        // Under systemd the file is a link into `/run`, which is empty here.
        self.run(&format!(
            "file=$(readlink -m /etc/resolv.conf)
             case $file in /run/*) install -D /dev/null $file ;; esac
             echo nameserver {address} > /run/nameserver
             mount --bind /run/nameserver $file"
        ));
    }

    /// A command that runs `program` on this computer.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new("nsenter");
        command.args(["--target", &self.id().to_string(), "--net", "--mount"]);
        command.arg(program.as_ref()).env_clear().env("PATH", "/usr/sbin:/usr/bin:/sbin:/bin");
        command
    }

    /// Runs a shell script to its end, and gives its output.
    #[track_caller]
    pub fn run(&self, script: &str) -> String {
        let output = self.command("sh").args(["-ec", script]).output().expect("nsenter starts");
        assert!(output.status.success(), "{script}\n{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8_lossy(&output.stdout).into_owned()
    }

    /// Repeats a shell script until it succeeds.
    #[track_caller]
    pub fn wait_until(&self, script: &str) {
        self.run(&format!("for _ in $(seq 400); do if {script}; then exit 0; fi; sleep 0.05; done; cat /run/*.log >&2; exit 1"));
    }

    /// Starts a service that stays in the foreground.
    pub fn start_service(&mut self, command_line: &str) {
        self.services.push(self.spawn(command_line));
    }

    /// The same, for a service that the caller ends.
    pub fn spawn(&self, command_line: &str) -> Service {
        let script = format!("exec {command_line} >>/run/services.log 2>&1");
        let service = self.command("sh").args(["-c", &script]).stdin(Stdio::piped()).spawn();
        Service(service.expect("nsenter starts"))
    }

    pub(crate) fn id(&self) -> u32 {
        self.holder.0.id()
    }
}

/// A process on a [`Node`]. Dropping it kills it.
pub struct Service(Child);

impl Drop for Service {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
