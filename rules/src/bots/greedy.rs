//! The bot that looks one command ahead.

use super::guess::imagine;
use super::score::score;
use crate::{Command, Dice, Need, Prompt, View};

pub(super) fn choose(view: View<'_>, legal: &[Command], dice: &mut Dice) -> Command {
    let world = imagine(view, dice);
    let value = |command: &Command| {
        let mut world = world.clone();
        match *command {
            Command::EndTurn => return score(&world, view.seat()),
            Command::TakeBack(_) | Command::Mulligan { replace: 1.. } => return i32::MIN,
            _ => {}
        }
        let mut next = *command;
        while world.play(next, None).is_ok()
            && matches!(world.game().need(), Need::Command(_, Prompt::Answer))
        {
            next = Command::Pass;
        }
        score(&world, view.seat())
    };
    legal.iter().copied().max_by_key(value).unwrap_or(Command::Pass)
}
