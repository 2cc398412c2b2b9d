//! Keeps the second half of a double click, or a held key, from making a second pick.

/// Presses of one control that are closer than this count as one.
const REPEAT_SECONDS: f64 = 0.35;

pub(super) struct RepeatGuard<Control> {
    last_press: Option<(Control, f64)>,
}

impl<Control> Default for RepeatGuard<Control> {
    fn default() -> Self {
        Self { last_press: None }
    }
}

impl<Control: Copy + PartialEq> RepeatGuard<Control> {
    /// Whether a press of `control` at `time`, in seconds, is a new one.
    pub(super) fn accepts(&mut self, control: Control, time: f64) -> bool {
        let before = self.last_press.replace((control, time));
        before.is_none_or(|(last, then)| last != control || time - then >= REPEAT_SECONDS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_quick_repeat_of_the_same_control_is_dropped() {
        let mut guard = RepeatGuard::default();
        let presses = [('a', 0.0), ('a', 0.2), ('a', 0.4), ('b', 0.5), ('b', 1.0)];
        let accepted = presses.map(|(control, time)| guard.accepts(control, time));
        assert_eq!(accepted, [true, false, false, true, true]);
    }
}
