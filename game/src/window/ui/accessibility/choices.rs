//! The items of a list or of a row of options, which together are one Tab stop.

use std::fmt::Display;

use egui::accesskit::{Action, Role};
use egui::{Id, Rect, Response, Ui};
use sealbound_rules::{CardId, CardSet, CardType};

use super::{add_node, edit, has_node};
use crate::locale::Locale;

/// A widget that has the focus on behalf of its items.
pub(crate) struct Choices<'a> {
    widget: &'a Response,
    item_role: Role,
}

/// One item, and what a screen reader asks of it in this frame.
#[derive(Clone, Copy)]
pub(crate) struct Item {
    id: Id,
    pub(crate) is_clicked: bool,
    pub(crate) wants_focus: bool,
}

impl<'a> Choices<'a> {
    pub(crate) fn list(widget: &'a Response, count: usize) -> Self {
        Self::new(widget, [Role::ListBox, Role::ListBoxOption], count)
    }

    pub(crate) fn radio_buttons(widget: &'a Response, count: usize) -> Self {
        Self::new(widget, [Role::RadioGroup, Role::RadioButton], count)
    }

    fn new(widget: &'a Response, [role, item_role]: [Role; 2], count: usize) -> Self {
        edit(widget, |node| {
            node.set_role(role);
            node.set_size_of_set(count);
        });
        Self { widget, item_role }
    }

    /// Adds the item at `index`. The current one is read out when the widget has the focus.
    pub(crate) fn item(&self, index: usize, rect: Rect, is_current: bool) -> Item {
        let (context, id) = (&self.widget.ctx, self.widget.id.with(("item", index)));
        if !has_node(context, self.widget.id) {
            return Item { id, is_clicked: false, wants_focus: false };
        }
        let is_enabled = self.widget.enabled();
        add_node(context, self.widget.id, id, rect, |node| {
            node.set_role(self.item_role);
            node.set_position_in_set(index);
            match self.item_role {
                Role::RadioButton => node.set_toggled(is_current.into()),
                _ => node.set_selected(is_current),
            }
            if !is_enabled {
                node.set_disabled();
            }
            node.add_action(Action::Click);
            node.add_action(Action::Focus);
        });
        let [is_clicked, wants_focus] = [Action::Click, Action::Focus].map(|action| {
            is_enabled && context.input(|input| input.has_accesskit_action_request(id, action))
        });
        if is_clicked || wants_focus {
            self.widget.request_focus();
            context.request_repaint();
        }
        let item = Item { id, is_clicked, wants_focus };
        if is_current {
            item.read_with(self.widget);
        }
        item
    }
}

impl Item {
    /// Has this item read out while `widget` has the focus.
    pub(crate) fn read_with(self, widget: &Response) {
        edit(widget, |node| node.set_active_descendant(self.id.accesskit_id()));
    }

    /// Adds `text` to the item's name.
    pub(crate) fn say(self, ui: &Ui, text: impl Display) {
        ui.ctx().accesskit_node_builder(self.id, |node| {
            let text = text.to_string();
            let parts = node.label().into_iter().chain([&*text]).filter(|part| !part.is_empty());
            node.set_label(parts.collect::<Vec<_>>().join(", "));
        });
    }

    /// Names the item after a card, and describes it by all that the card's face says.
    pub(crate) fn say_card(self, ui: &Ui, locale: Locale, cards: &CardSet, id: CardId) {
        let (card, language) = (&cards[id], locale.language());
        self.say(ui, card.name(language));
        ui.ctx().accesskit_node_builder(self.id, |node| {
            let message = match card.kind() {
                CardType::Minion => "spoken-minion",
                CardType::Weapon => "spoken-weapon",
                _ => "spoken-card",
            };
            let face = [
                ("type", card.kind().name(language).into()),
                ("cost", card.cost().into()),
                ("attack", card.attack().into()),
                ("health", card.health().into()),
                ("text", cards.text(id, language).replace("**", "").into()),
            ];
            node.set_description(locale.format(message, &face));
        });
    }

    /// The same for a row of a deck list.
    pub(crate) fn say_copies(
        self,
        ui: &Ui,
        locale: Locale,
        cards: &CardSet,
        (card, copies): (CardId, usize),
    ) {
        self.say_card(ui, locale, cards, card);
        self.say(ui, format_args!("×{copies}"));
    }
}
