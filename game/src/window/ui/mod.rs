//! The widget kit that all screens and the table are built from. It imports none of them.
//!
//! A widget that takes an `id` shows the locale message of that id, and tests find it by it.

pub(crate) mod accessibility;
mod breach_text;
mod button;
mod card_cell;
mod chat_box;
mod chip;
mod connection_panel;
mod deck_rows;
mod deck_summary;
mod dropdown;
mod ending;
mod enlarged_card;
pub(crate) mod error_text;
mod file_drop;
mod focus;
mod fonts;
mod images;
mod inputs;
mod internet_consent;
mod invite_code;
pub(crate) mod keywords;
mod labels;
mod lesson_panels;
pub(crate) mod library_error_text;
pub(crate) mod mana_curve;
mod opponent_name;
mod page;
mod picture_import;
mod relative_time;
mod solo_replay;
mod status_line;
pub(crate) mod terms_text;
pub(crate) mod theme;
mod virtual_list;

pub(crate) use breach_text::explain_breach;
pub(crate) use button::{Button, button, primary_button, small_button};
pub(crate) use card_cell::{card_badge, card_cell, copy_badge, fade_card};
pub(crate) use chat_box::{ChatAction, ChatBox};
pub(crate) use chip::{CHIP_HEIGHT, ChipIcon, chip, stepper};
pub(crate) use connection_panel::ConnectionPanel;
pub(crate) use deck_rows::{card_list, card_row, deck_row, say_deck, sorted_cards, sorted_decks};
pub(crate) use deck_summary::deck_summary;
pub(crate) use dropdown::{dropdown, popup_grid, popup_menu};
pub(crate) use ending::{EndingAreas, EndingHeading, EndingPanel, Mood, OpponentDeck};
pub(crate) use enlarged_card::{EnlargedCard, has_mouse_rested, is_mouse_resting};
pub(crate) use file_drop::{can_drop_files, detect_file_drop, dropped_file};
pub(crate) use focus::{
    Axis, arrow_step, escape_pressed, focus_by_default, focus_ring, is_clicked, is_single_click,
    let_arrows_leave, register,
};
pub(crate) use images::{
    card_size, paint_backdrop, paint_card, paint_hero, paint_parchment, paint_portrait,
    paint_sprite,
};
pub(crate) use inputs::{register_options, segmented, select_on_focus, slider, switch, text_field};
pub(crate) use internet_consent::{Consent, InternetConsent};
pub(crate) use invite_code::{CodeField, copy_box, copy_link_row, internet_switch};
pub(crate) use labels::{
    CheckMark, checklist_item, error_box, heading, hint, paint_line, rich_text, tinted_box,
    truncated_line, truncated_paragraph,
};
pub(crate) use lesson_panels::{LessonEndDialog, lesson_panel, lesson_panel_rect};
pub(crate) use opponent_name::opponent_name;
pub(crate) use page::{Page, back_button, column_page, ink_area, scroll_area, stage_area};
pub(crate) use picture_import::import_picture;
pub(crate) use relative_time::time_ago;
pub(crate) use solo_replay::solo_replay;
pub(crate) use status_line::StatusLine;
pub(crate) use virtual_list::{ListCell, Press, VirtualList, highlight_row};
