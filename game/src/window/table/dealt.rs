//! A match with a dealer, in which the player's moves can be taken back.

use std::collections::VecDeque;

use sealbound_rules::{Command, Dealer, Event, Outcome, OwnedView, Seat, View};

use super::duel::News;

pub(crate) struct Dealt {
    dealer: Dealer,
    seat: Seat,
    /// The scene from which `events` lead to the present one.
    start: OwnedView,
    events: Vec<Event>,
    /// The match before each of the player's choices, and how many events had happened by then.
    choices: Vec<(Dealer, usize)>,
    news: VecDeque<News>,
}

impl Dealt {
    pub(crate) fn new(dealer: Dealer, seat: Seat) -> Self {
        let start = dealer.view(seat).to_owned();
        Self::after(start, Vec::new(), dealer)
    }

    /// A match in which `events`, which the table is told of by other means, led to `dealer`.
    pub(super) fn after(start: OwnedView, events: Vec<Event>, dealer: Dealer) -> Self {
        let seat = start.view().seat();
        Self { dealer, seat, start, events, choices: Vec::new(), news: VecDeque::new() }
    }

    pub(crate) fn dealer(&self) -> &Dealer {
        &self.dealer
    }

    pub(crate) fn view(&self) -> View<'_> {
        self.dealer.view(self.seat)
    }

    /// The oldest thing that the table has not been told.
    pub(crate) fn news(&mut self) -> Option<News> {
        self.news.pop_front()
    }

    /// How the match ended, once the table has been told all of it.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.dealer.outcome().filter(|_| self.news.is_empty())
    }

    /// Makes the player's move.
    pub(crate) fn play(&mut self, command: Command) {
        if let Err(refusal) = self.view().check(command) {
            return self.news.push_back(News::Refused(refusal));
        }
        let mut legal = Vec::new();
        self.view().legal_commands(&mut legal);
        // Going back to a forced pass would only make it again.
        if legal != [Command::Pass] {
            self.choices.push((self.dealer.clone(), self.events.len()));
        }
        self.answer(command);
    }

    /// Makes a move that is no choice of the player's.
    pub(crate) fn answer(&mut self, command: Command) {
        let mut events = Vec::new();
        let played = self.dealer.play(command, Some(&mut events));
        self.events.extend(&events);
        self.news.push_back(played.map_or_else(News::Refused, |()| News::Happened(events)));
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.choices.is_empty()
    }

    /// Goes back to just before the player's last choice. Chance will fall as it did.
    pub(crate) fn undo(&mut self) {
        let Some((dealer, happened)) = self.choices.pop() else { return };
        self.dealer = dealer;
        self.events.truncate(happened);
        self.news = [News::Jumped(Box::new(self.start.clone()), self.events.clone())].into();
    }

    /// Goes back to just before the player's first choice.
    pub(crate) fn restart(&mut self) {
        self.choices.truncate(1);
        self.undo();
    }
}

#[cfg(test)]
mod tests {
    use sealbound_rules::bots::{Bot, BotKind};
    use sealbound_rules::simulation::random_deck;
    use sealbound_rules::{Dice, Format, PerSeat};

    use super::super::show::{Scene, Show};
    use super::super::testing::shipped_cards;
    use super::*;

    #[test]
    fn undo_walks_back_through_every_choice_of_a_game() {
        let (cards, mut dice) = (shipped_cards(), Dice::from_number(3));
        let deck = random_deck(&cards, Format::STANDARD, &mut dice);
        let dealer = Dealer::new(cards, Format::STANDARD, PerSeat([&deck; 2]), dice.seed(), None);
        let mut dealt = Dealt::new(dealer.unwrap(), Seat::Guest);
        let (mut bot, mut before_choices) = (Bot::new(BotKind::Random, 3), Vec::new());
        while let Some(seat) = dealt.dealer.to_move() {
            let (view, mut legal) = (dealt.dealer.view(seat), Vec::new());
            let command = bot.choose(view);
            view.legal_commands(&mut legal);
            if seat == Seat::Guest {
                before_choices.extend((legal != [Command::Pass]).then(|| view.state().clone()));
                dealt.play(command);
            } else {
                dealt.answer(command);
            }
        }
        assert!(before_choices.len() > 10);
        while let Some(state) = before_choices.pop() {
            dealt.undo();
            let Some(News::Jumped(start, events)) = dealt.news() else { panic!("no jump") };
            let mut show = Show::new(start.view());
            show.skip(events);
            assert_eq!((dealt.view().state(), show.scene), (&state, Scene::of(&state)));
        }
        assert!(!dealt.can_undo());
    }
}
