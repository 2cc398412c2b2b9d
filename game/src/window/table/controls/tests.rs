use egui::{Event, Key, Modifiers, PointerButton};
use sealbound_rules::bots::{Bot, BotKind};
use sealbound_rules::{Dealer, Seat};

use super::*;
use crate::window::table::testing::{board, random_match, shipped_cards, situation};

/// A player with a mouse, a keyboard and a second between clicks.
struct Hands<'a> {
    controls: Controls,
    at: Situation<'a>,
    now: f64,
}

impl<'a> Hands<'a> {
    fn new(dealer: &'a Dealer, show: &'a Show) -> Self {
        let (mut controls, at) = (Controls::default(), situation(dealer, show));
        controls.follow(at, 0.0);
        Self { controls, at, now: 0.0 }
    }

    fn point(&mut self, spot: Spot) {
        let zone = self.controls.zone(spot).unwrap_or_else(|| panic!("{spot:?} is not there"));
        self.controls.point(Some(zone.pose.centre), self.at);
    }

    fn button(&mut self, button: PointerButton) {
        for pressed in [true, false] {
            let (pos, modifiers) = (egui::Pos2::ZERO, Modifiers::NONE);
            let event = Event::PointerButton { pos, button, pressed, modifiers };
            self.controls.handle(&event, self.now, self.at);
        }
    }

    fn click(&mut self, spot: Spot) {
        self.now += 1.0;
        self.point(spot);
        self.button(PointerButton::Primary);
    }

    fn key(&mut self, key: Key) {
        let (pressed, repeat, modifiers) = (true, false, Modifiers::NONE);
        let event = Event::Key { key, physical_key: None, pressed, repeat, modifiers };
        self.controls.handle(&event, self.now, self.at);
    }

    /// Presses a spot with the keyboard: by Tab, or else by its number in the hand.
    fn key_to(&mut self, spot: Spot) {
        let digits = (0..10).filter_map(|digit| Key::from_name(&digit.to_string()));
        let mut keys = [Key::Tab; 40].into_iter().chain(digits);
        while self.controls.pointed != Some(spot) {
            self.key(keys.next().unwrap_or_else(|| panic!("no key leads to {spot:?}")));
        }
        self.key(Key::Enter);
    }

    fn said(&mut self) -> Vec<Wish> {
        self.controls.wishes.drain(..).filter(|&wish| wish != Wish::Click).collect()
    }
}

/// The spots that a player presses, one after another, to give `command`.
fn spots_for(command: Command, hands: &Hands<'_>) -> Vec<Spot> {
    let view = hands.at.view;
    let on_tray = |card: Option<_>| {
        let mut cards = hands.controls.tray.iter().flat_map(|tray| &tray.cards);
        Spot::Tray(cards.position(|entry| Some(entry.card) == card).unwrap())
    };
    match command {
        Command::Mulligan { replace } => (0..8)
            .filter(|index| replace >> index & 1 == 1)
            .map(Spot::Tray)
            .chain([Spot::Button(Button::Tray)])
            .collect(),
        Command::Play { card: id, position, target, mode } => {
            let card = &view.cards()[grip::held_card(view, id).unwrap()];
            let place = match card.kind() {
                sealbound_rules::CardType::Minion => Some(Spot::Gap(position.into())),
                _ => (target.is_none() || card.modes() > 1).then_some(Spot::Field),
            };
            let option = (card.modes() > 1).then_some(Spot::Tray(mode.into()));
            [Some(Spot::Piece(id)), place, option, target.map(Spot::Piece)]
                .into_iter()
                .flatten()
                .collect()
        }
        Command::Attack { attacker, target } => vec![Spot::Piece(attacker), Spot::Piece(target)],
        Command::Power { target } => {
            [Spot::Power(view.seat())].into_iter().chain(target.map(Spot::Piece)).collect()
        }
        Command::Set(id) => vec![Spot::Piece(id), Spot::SealArea],
        Command::TakeBack(id) => vec![Spot::Piece(id), Spot::HandArea],
        Command::Break(id) => vec![Spot::Piece(id)],
        Command::Pick(index) => vec![on_tray(Some(view.state().flow.offer[usize::from(index)]))],
        Command::Show(id) => vec![on_tray(grip::held_card(view, id))],
        Command::Fetch(_) => vec![on_tray(view.opened_by(command))],
        Command::Pass if hands.controls.is_tray_up() => vec![Spot::Button(Button::Tray)],
        _ => vec![Spot::Button(Button::Turn)],
    }
}

#[test]
fn every_command_of_random_games_can_be_given_by_mouse_and_by_keyboard() {
    let cards = shipped_cards();
    for seed in 0..40 {
        let (mut dealer, ..) = random_match(&cards, seed);
        let mut bot = Bot::new(BotKind::Random, seed);
        while let Some(seat) = dealer.to_move() {
            let (view, command) = (dealer.view(seat), bot.choose(dealer.view(seat)));
            let show = Show::new(view);
            for press in [Hands::click, Hands::key_to] {
                let mut hands = Hands::new(&dealer, &show);
                let spots = spots_for(command, &hands);
                spots.iter().for_each(|&spot| press(&mut hands, spot));
                let [Wish::Command(given)] = hands.said()[..] else {
                    panic!("{seed}: {command:?}")
                };
                // Of two copies on the tray, either will do.
                let is_copy = matches!(command, Command::Show(_) | Command::Fetch(_));
                assert!(
                    given == command
                        || is_copy && spots == spots_for(given, &Hands::new(&dealer, &show))
                );
            }
            dealer.play(command, None).unwrap();
        }
    }
}

const SKIRMISH: &str = "version 1
cards own
card wolf minion 3/2 cost 1
card wall minion 1/3 taunt
card giant minion 9/9 cost 9
you mana: 1
you hand: wolf, giant
you board: wolf
enemy board: wall
enemy seals: giant
both deck: 3 wolf";

/// The player's wolf on the board, the wall and the enemy's hero.
fn fighters(dealer: &Dealer) -> [Id; 3] {
    let state = dealer.game().state();
    [state.boards[Seat::Host][0].id, state.boards[Seat::Guest][0].id, state.heroes[Seat::Guest].id]
}

#[test]
fn an_illegal_move_says_why() {
    let (dealer, show) = board(SKIRMISH);
    let ([wolf, _, hero], mut hands) = (fighters(&dealer), Hands::new(&dealer, &show));
    hands.click(Spot::Piece(wolf));
    hands.click(Spot::Piece(hero));
    assert_eq!(hands.said(), [Wish::Refuse(Refusal::TauntBlocks, Some(wolf))]);
    let giant = show.scene.sides[Seat::Host].hand[1].id;
    hands.click(Spot::Piece(giant));
    let too_dear = Refusal::NotEnoughMana { cost: 9, mana: 1 };
    assert_eq!(hands.said(), [Wish::Refuse(too_dear, Some(giant))]);
}

#[test]
fn aiming_foretells_damage_and_deaths_and_can_be_cancelled() {
    let (dealer, show) = board(SKIRMISH);
    let ([wolf, wall, _], mut hands) = (fighters(&dealer), Hands::new(&dealer, &show));
    hands.click(Spot::Piece(wolf));
    hands.point(Spot::Piece(wall));
    let foretold = hands.controls.forecasts.iter().map(|it| (it.id, it.change, it.dies));
    assert_eq!(Vec::from_iter(foretold), [(wall, -3, true), (wolf, -1, false)]);
    hands.button(PointerButton::Secondary);
    assert_eq!((hands.controls.grip, hands.controls.forecasts.len()), (None, 0));
    hands.click(Spot::Piece(wolf));
    hands.key(Key::Escape);
    assert_eq!((hands.controls.grip, hands.said()), (None, vec![]));
}

#[test]
fn ending_a_turn_with_moves_left_asks_once_and_a_double_click_is_no_answer() {
    let (dealer, show) = board(SKIRMISH);
    let mut hands = Hands::new(&dealer, &show);
    hands.at.confirm_end_turn = true;
    hands.click(Spot::Button(Button::Turn));
    hands.now += 0.2;
    hands.button(PointerButton::Primary);
    assert_eq!(hands.said(), [Wish::Remind("table-moves-left")]);
    hands.click(Spot::Button(Button::Turn));
    hands.click(Spot::Button(Button::Turn));
    assert_eq!(hands.said(), [Wish::Command(Command::EndTurn), Wish::Remind("table-wait")]);
}

#[test]
fn a_bluff_is_passed_on_after_a_pause_unless_that_is_held() {
    let (mut dealer, _) = board(SKIRMISH);
    let [attacker, target, _] = fighters(&dealer);
    dealer.play(Command::Attack { attacker, target }, None).unwrap();
    let show = Show::new(dealer.view(Seat::Guest));
    for is_held in [false, true] {
        let mut hands = Hands::new(&dealer, &show);
        hands.controls.follow(hands.at, 1.0);
        assert_eq!(hands.said(), []);
        if is_held {
            hands.key(Key::H);
        }
        hands.controls.follow(hands.at, 60.0);
        assert_eq!(
            hands.said(),
            Vec::from_iter((!is_held).then_some(Wish::Command(Command::Pass)))
        );
    }
}

#[test]
fn a_target_is_explained_after_a_moment_but_not_over_the_blow_that_it_takes() {
    let (dealer, show) = board(SKIRMISH);
    let ([wolf, wall, _], mut hands) = (fighters(&dealer), Hands::new(&dealer, &show));
    let asks_in_two_frames = |hands: &mut Hands<'_>| {
        [0, 1].map(|_| {
            hands.controls.follow(hands.at, 1.0);
            hands.controls.pointer.is_asking()
        })
    };
    hands.point(Spot::Piece(wall));
    assert_eq!(asks_in_two_frames(&mut hands), [false, true]);
    hands.click(Spot::Piece(wolf));
    hands.click(Spot::Piece(wall));
    assert_eq!(asks_in_two_frames(&mut hands), [false, false]);
}
