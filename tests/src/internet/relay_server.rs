//! The real `iroh-relay` server, run in a namespace.

use std::env;
use std::path::PathBuf;

use crate::namespaces::{Node, Service};

/// Where `require_iroh_relay` of `scripts/install-dependencies.sh` puts it, in the target folder.
const INSTALLED_IN: &str = "tools/iroh-relay-1.4.1/bin";

/// A running relay. Dropping it kills it without warning.
pub struct RelayServer {
    _process: Service,
}

impl RelayServer {
    /// Serves plain HTTP on `port` of all addresses of `computer`, and waits until it listens.
    pub fn start(computer: &Node, port: u16) -> Self {
        computer.run(&format!(
            "printf '%s\\n' 'enable_metrics = false' 'http_bind_addr = \"[::]:{port}\"' > /run/relay.toml"
        ));
        let command = format!("'{}' --dev --config-path /run/relay.toml", executable().display());
        let server = Self { _process: computer.spawn(&command) };
        computer.wait_until(&format!("ss -ltn | grep -q ':{port} '"));
        server
    }
}

fn executable() -> PathBuf {
    let test = env::current_exe().expect("a test knows its own path");
    let target = test.ancestors().nth(3).expect("tests are built in target/PROFILE/deps");
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = std::iter::once(target.join(INSTALLED_IN)).chain(env::split_paths(&path));
    let mut files = folders.map(|folder| folder.join("iroh-relay"));
    files.find(|file| file.exists()).expect("iroh-relay is missing: scripts/test installs it")
}
