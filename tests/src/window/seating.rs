//! The steps from the menu to a match between two windows, and out of it.

use super::GameWindow;

impl GameWindow<'_> {
    /// Hosts from the menu, and gives the invite. `terms` names what to click on the way, such as
    /// `terms.draft`, `terms.series.1` for a best of three, or `terms.clock.1` for the shortest clock.
    pub fn open_table(&self, terms: &[&str]) -> String {
        for name in [&["menu.host"], terms, &["terms.open"]].concat() {
            self.click(name);
        }
        let lobby = self.wait_for("the invite", |snapshot| snapshot["invite"].is_string());
        lobby["invite"].as_str().expect("the invite is text").to_owned()
    }

    /// Joins from the menu, and accepts the host's terms.
    pub fn join_table(&self, invite: &str) {
        self.ask_to_join(invite);
        self.click("terms.accept");
    }

    /// Pastes `invite` into the join screen, and connects.
    pub fn ask_to_join(&self, invite: &str) {
        self.click("menu.join");
        self.click("join.invite");
        self.paste(invite);
        self.click("join.connect");
    }

    /// Gives up the game through the table's menu.
    pub fn concede(&self) {
        for name in ["button.menu", "table-concede", "table-concede-now"] {
            self.click(name);
        }
    }
}
