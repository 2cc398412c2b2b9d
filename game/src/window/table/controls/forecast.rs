//! What an aimed card or attack would do, if nobody answered it.

use sealbound_rules::{Event, Id};

use super::{Controls, Situation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Forecast {
    pub(crate) id: Id,
    /// Healing less damage.
    pub(crate) change: i32,
    pub(crate) loses_shield: bool,
    pub(crate) dies: bool,
}

impl Controls {
    pub(super) fn foresee(&mut self, at: Situation<'_>) {
        let spot = self.pointed.filter(|spot| self.drops.contains(spot));
        let command = self.grip.zip(spot).map(|(grip, spot)| grip.command(spot, at));
        if std::mem::replace(&mut self.foreseen, command) == command && command.is_some() {
            return;
        }
        self.forecasts.clear();
        for event in command.map(|command| at.view.preview(command)).unwrap_or_default() {
            match event {
                Event::Damaged { target, amount, .. } => {
                    self.of(target).change -= i32::from(amount)
                }
                Event::Healed { target, amount, .. } => self.of(target).change += i32::from(amount),
                Event::ShieldBroken { target, .. } => self.of(target).loses_shield = true,
                Event::Died(id) => self.of(id).dies = true,
                Event::Ended(outcome) => {
                    let heroes = at.view.state().heroes.0;
                    for hero in heroes.iter().filter(|hero| outcome.winner() != Some(hero.seat)) {
                        self.of(hero.id).dies = true;
                    }
                }
                _ => {}
            }
        }
    }

    fn of(&mut self, id: Id) -> &mut Forecast {
        match self.forecasts.iter().position(|forecast| forecast.id == id) {
            Some(index) => &mut self.forecasts[index],
            None => self.forecasts.push_mut(Forecast {
                id,
                change: 0,
                loses_shield: false,
                dies: false,
            }),
        }
    }
}
