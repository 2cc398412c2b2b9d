//! The real window under Xvfb, driven with a real mouse, keyboard and clipboard.
#![cfg(target_os = "linux")]

mod alone;
mod claims;
mod collection;
mod doctor;
mod ending;
mod face_down;
mod following;
mod formats;
mod friends;
mod learn;
mod no_network;
mod online;
mod opening;
mod platform;
mod released_profiles;
mod released_solo_games;
mod replays;
mod rooms;
mod screen_reader;
mod series;
mod sitting_down;
mod sound;
mod spectators;
mod table;
mod wayland;
