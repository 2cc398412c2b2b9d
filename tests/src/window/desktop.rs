//! A private desktop: X servers and games inside a network namespace of their own.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader, read_to_string};
use std::path::Path;
use std::process::{Child, Command, Stdio};

pub(super) const WAYLAND_SOCKET: &str = "wayland";

/// A process that ends with the test.
pub struct Process(pub(super) Child);

impl Process {
    /// Starts `command` and waits for its first line of output, which it returns too.
    pub(super) fn start_and_wait(command: &mut Command) -> (Self, String) {
        let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut running = Self(child.unwrap_or_else(|error| panic!("{command:?}: {error}")));
        let mut line = String::new();
        let output = running.0.stdout.as_mut().expect("output is piped");
        BufReader::new(output).read_line(&mut line).expect("output is text");
        if line.is_empty() {
            let errors = running.0.stderr.take().and_then(|errors| read_to_string(errors).ok());
            panic!("{command:?} ended before it was ready: {}", errors.unwrap_or_default());
        }
        (running, line.trim().to_owned())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Namespaces in which nothing but loopback can be reached, and no other X server is seen.
pub struct Desktop(Process);

impl Default for Desktop {
    fn default() -> Self {
        Self::start(Command::new("unshare").arg("--net"))
    }
}

impl Desktop {
    /// A desktop on the network of `computer`, in place of loopback alone.
    #[cfg(target_os = "linux")]
    pub fn at(computer: &crate::namespaces::Node) -> Self {
        Self::start(&mut computer.command("unshare"))
    }

    fn start(unshare: &mut Command) -> Self {
        // Every desktop has a display :0, and their servers would race for one keymap file.
        let script = "{ ip link show lo up | grep -q . || ip link set lo up; } \
            && mkdir -p /tmp/.X11-unix \
            && mount -t tmpfs sockets /tmp/.X11-unix \
            && { [ ! -d /var/lib/xkb ] || mount -t tmpfs keymaps /var/lib/xkb; } \
            && echo ready && exec cat";
        unshare.args(["--map-root-user", "--mount", "sh", "-c", script]);
        Self(Process::start_and_wait(unshare.stdin(Stdio::piped())).0)
    }

    /// A command that runs on this desktop.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new("nsenter");
        command.arg(format!("--target={}", self.0.0.id()));
        command.args(["--user", "--preserve-credentials", "--net", "--mount"]).arg(program);
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env("LANG", "C.UTF-8");
        command.env_remove("PULSE_SERVER");
        command.env_remove("DBUS_SESSION_BUS_ADDRESS").env_remove("AT_SPI_BUS_ADDRESS");
        command
    }

    /// Starts an X server, and returns it with its `DISPLAY`.
    pub fn start_x_server(&self, size: &str) -> (Process, String) {
        let mut command = self.command("Xvfb");
        command.args(["-displayfd", "1", "-noreset", "-screen", "0", &format!("{size}x24")]);
        let (server, number) = Process::start_and_wait(&mut command);
        (server, format!(":{number}"))
    }

    /// Starts weston with this shell in a window that fills `display`. Its socket is
    /// in `runtime_dir`.
    pub fn start_weston(
        &self,
        shell: &str,
        display: &str,
        size: &str,
        runtime_dir: &Path,
    ) -> Process {
        let (width, height) = size.split_once('x').expect("a size is WIDTHxHEIGHT");
        // The last process of the script is weston itself, so that it ends with the test.
        let script = format!(
            "(while [ ! -S {WAYLAND_SOCKET} ] && kill -0 $$; do sleep 0.05; done; echo ready) & \
             exec weston --no-config --backend=x11-backend.so --use-pixman --idle-time=0 \
             --shell={shell}-shell.so --socket={WAYLAND_SOCKET} --width={width} --height={height} \
             --log=weston.log"
        );
        let mut command = self.command("env");
        command.arg("-C").arg(runtime_dir).args(["sh", "-c", &script]);
        Process::start_and_wait(command.env("DISPLAY", display).env("XDG_RUNTIME_DIR", runtime_dir))
            .0
    }

    /// Starts a window manager on `display`, so that windows can be minimised and closed.
    pub fn start_window_manager(&self, display: &str) -> Process {
        let mut command = self.command("openbox");
        command.args(["--sm-disable", "--startup", "echo ready"]).env("DISPLAY", display);
        Process::start_and_wait(&mut command).0
    }
}
