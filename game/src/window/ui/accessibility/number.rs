//! The value of a slider or a stepper.

use std::ops::RangeInclusive;

use egui::Response;
use egui::accesskit::{Action, ActionData, Role};

use super::edit;

pub(crate) struct Number {
    pub(crate) role: Role,
    pub(crate) range: RangeInclusive<f64>,
    pub(crate) step: f64,
}

impl Number {
    /// What a screen reader asks to have in place of `value`. It may be out of range.
    pub(crate) fn requested(&self, widget: &Response, value: f64) -> Option<f64> {
        let requested = widget.ctx.input(|input| {
            let is_asked = |action| input.has_accesskit_action_request(widget.id, action);
            let mut requests = input.accesskit_action_requests(widget.id, Action::SetValue);
            let set = requests.find_map(|request| match request.data {
                Some(ActionData::NumericValue(wanted)) if wanted.is_finite() => Some(wanted),
                _ => None,
            });
            set.or(is_asked(Action::Increment).then_some(value + self.step))
                .or(is_asked(Action::Decrement).then_some(value - self.step))
        });
        requested.filter(|_| widget.enabled())
    }

    pub(crate) fn describe(&self, widget: &Response, value: f64) {
        edit(widget, |node| {
            node.set_role(self.role);
            node.set_numeric_value(value);
            node.set_min_numeric_value(*self.range.start());
            node.set_max_numeric_value(*self.range.end());
            node.set_numeric_value_step(self.step);
            // A click changes the value only by where it lands.
            node.remove_action(Action::Click);
            for action in [Action::SetValue, Action::Increment, Action::Decrement] {
                node.add_action(action);
            }
        });
    }
}
