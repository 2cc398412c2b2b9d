//! Connects egui's tree of widgets to the system's screen reader, through AccessKit.

use std::collections::HashMap;
use std::sync::mpsc;

use egui::accesskit::{
    Action, ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, Role, TreeUpdate,
};
use egui_winit::accesskit_winit::{Adapter, WindowEvent as Request};
use ggez::winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use ggez::winit::window::Window;

/// Passes a screen reader's requests from its thread to the event loop. The adapter's own way to do
/// so needs a loop with its type of event, and ggez takes only a loop with none.
#[derive(Clone)]
pub(super) struct RequestSender {
    requests: mpsc::Sender<Request>,
    event_loop: EventLoopProxy<()>,
}

impl RequestSender {
    pub(super) fn channel(event_loop: EventLoopProxy<()>) -> (Self, mpsc::Receiver<Request>) {
        let (requests, receiver) = mpsc::channel();
        (Self { requests, event_loop }, receiver)
    }

    /// The window must not have been shown yet.
    pub(super) fn into_adapter(self, events: &ActiveEventLoop, window: &Window) -> Adapter {
        Adapter::with_direct_handlers(events, window, self.clone(), self.clone(), self)
    }

    fn send(&self, request: Request) {
        let _ = self.requests.send(request);
        let _ = self.event_loop.send_event(());
    }
}

impl ActivationHandler for RequestSender {
    /// The tree comes with the next frame.
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.send(Request::InitialTreeRequested);
        None
    }
}

impl ActionHandler for RequestSender {
    fn do_action(&mut self, request: ActionRequest) {
        self.send(Request::ActionRequested(request));
    }
}

impl DeactivationHandler for RequestSender {
    fn deactivate_accessibility(&mut self) {
        self.send(Request::AccessibilityDeactivated);
    }
}

/// Names the window, and each control without a name by its hint or else by its group. Hides scroll
/// bars.
pub(super) fn complete(tree: &mut TreeUpdate, title: &str) {
    let root = egui::accesskit_root_id().accesskit_id();
    let indices: HashMap<_, _> = tree.nodes.iter().map(|(id, _)| *id).zip(0..).collect();
    // egui can keep the focus on a widget that has just gone, for which AccessKit panics.
    if !indices.contains_key(&tree.focus) {
        tree.focus = root;
    }
    let mut pending = vec![(root, None::<String>)];
    while let Some((id, mut group)) = pending.pop() {
        let Some((_, node)) = indices.get(&id).and_then(|&at: &usize| tree.nodes.get_mut(at))
        else {
            continue;
        };
        if id == root {
            node.set_label(title);
        } else if node.role() == Role::ScrollBar {
            // egui's has no name or value, and answers no action. The focus scrolls by itself.
            node.set_hidden();
        } else if node.role() == Role::Group {
            group = node.label().map(str::to_owned);
        } else if node.supports_action(Action::Focus) && node.label().is_none_or(str::is_empty) {
            let hint = node.placeholder().filter(|hint| !hint.is_empty());
            if let Some(name) = hint.or(group.as_deref()).map(str::to_owned) {
                node.set_label(name);
            }
        }
        pending.extend(node.children().iter().map(|&child| (child, group.clone())));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_focus_on_a_missing_widget_goes_to_the_window() {
        let context = egui::Context::default();
        context.enable_accesskit();
        let output = context.run_ui(egui::RawInput::default(), |ui| {
            ui.memory_mut(|memory| memory.request_focus(egui::Id::new("gone")));
        });
        let mut tree = output.platform_output.accesskit_update.unwrap();
        complete(&mut tree, "Sealbound");
        let (_, focused) = tree.nodes.iter().find(|(id, _)| *id == tree.focus).unwrap();
        assert_eq!((focused.role(), focused.label()), (Role::Window, Some("Sealbound")));
    }
}
