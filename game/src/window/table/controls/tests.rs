use egui::{Event, Key, Modifiers, PointerButton};
use sealbound_rules::bots::{Bot, BotKind};
use sealbound_rules::{Dealer, Seat};

use super::*;
use crate::window::table::face_down_marks::Mark;
use crate::window::table::test_support::{
    FACE_DOWN_CARDS, board, match_context, random_match, shipped_cards,
};

/// A simulated player with a mouse and a keyboard, who takes a second between clicks.
struct User<'a> {
    controls: Controls,
    context: MatchContext<'a>,
    now: f64,
}

impl<'a> User<'a> {
    fn new(dealer: &'a Dealer, animator: &'a Animator) -> Self {
        let (mut controls, context) = (Controls::default(), match_context(dealer, animator));
        controls.update(context, 0.0);
        Self { controls, context, now: 0.0 }
    }

    fn point(&mut self, hotspot: Hotspot) {
        let hitbox =
            self.controls.hitbox(hotspot).unwrap_or_else(|| panic!("{hotspot:?} is not there"));
        self.controls.move_mouse(Some(hitbox.pose.centre), self.context);
    }

    fn button(&mut self, button: PointerButton) {
        for pressed in [true, false] {
            let (pos, modifiers) = (egui::Pos2::ZERO, Modifiers::NONE);
            let event = Event::PointerButton { pos, button, pressed, modifiers };
            self.controls.handle(&event, self.now, self.context);
        }
    }

    fn click(&mut self, hotspot: Hotspot) {
        self.now += 1.0;
        self.point(hotspot);
        self.button(PointerButton::Primary);
    }

    fn key(&mut self, key: Key) {
        let (pressed, repeat, modifiers) = (true, false, Modifiers::NONE);
        let event = Event::Key { key, physical_key: None, pressed, repeat, modifiers };
        self.controls.handle(&event, self.now, self.context);
    }

    /// Presses a hotspot with the keyboard: by Tab, or else by its number in the hand.
    fn key_to(&mut self, hotspot: Hotspot) {
        let digits = (0..10).filter_map(|digit| Key::from_name(&digit.to_string()));
        let mut keys = [Key::Tab; 40].into_iter().chain(digits);
        while self.controls.hovered != Some(hotspot) {
            self.key(keys.next().unwrap_or_else(|| panic!("no key leads to {hotspot:?}")));
        }
        self.key(Key::Enter);
    }

    fn intents(&mut self) -> Vec<Intent> {
        self.controls.intents.drain(..).filter(|&intent| intent != Intent::PlayClick).collect()
    }
}

/// The hotspots that a player presses, in order, to give `command`.
fn hotspots_for(command: Command, user: &User<'_>) -> Vec<Hotspot> {
    let view = user.context.view;
    let in_dialog = |card: Option<_>| {
        let mut cards = user.controls.dialog.iter().flat_map(|dialog| &dialog.cards);
        Hotspot::DialogCard(cards.position(|entry| Some(entry.card) == card).unwrap())
    };
    match command {
        Command::Mulligan { replace } => (0..8)
            .filter(|index| replace >> index & 1 == 1)
            .map(Hotspot::DialogCard)
            .chain([Hotspot::Button(Button::Dialog)])
            .collect(),
        Command::Play { card: id, position, target, mode } => {
            let card = &view.cards()[drag::held_card(view, id).unwrap()];
            let place = match card.kind() {
                sealbound_rules::CardType::Minion => Some(Hotspot::Gap(position.into())),
                _ => (target.is_none() || card.modes() > 1).then_some(Hotspot::Field),
            };
            let option = (card.modes() > 1).then_some(Hotspot::DialogCard(mode.into()));
            [Some(Hotspot::Piece(id)), place, option, target.map(Hotspot::Piece)]
                .into_iter()
                .flatten()
                .collect()
        }
        Command::Attack { attacker, target } => {
            vec![Hotspot::Piece(attacker), Hotspot::Piece(target)]
        }
        Command::Power { target } => {
            [Hotspot::Power(view.seat())].into_iter().chain(target.map(Hotspot::Piece)).collect()
        }
        Command::Set(id) => vec![Hotspot::Piece(id), Hotspot::SealArea],
        Command::TakeBack(id) => vec![Hotspot::Piece(id), Hotspot::HandArea],
        Command::Break(id) => vec![Hotspot::Piece(id)],
        Command::Call(id) => vec![Hotspot::Piece(id), Hotspot::Button(Button::Dialog)],
        Command::Pick(index) => vec![in_dialog(Some(view.state().flow.offer[usize::from(index)]))],
        Command::Show(id) => vec![in_dialog(drag::held_card(view, id))],
        Command::Fetch(_) => vec![in_dialog(view.opened_by(command))],
        Command::Pass if user.controls.is_dialog_open() => vec![Hotspot::Button(Button::Dialog)],
        _ => vec![Hotspot::Button(Button::Turn)],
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
            let animator = Animator::new(view);
            for press in [User::click, User::key_to] {
                let mut user = User::new(&dealer, &animator);
                let hotspots = hotspots_for(command, &user);
                hotspots.iter().for_each(|&hotspot| press(&mut user, hotspot));
                let [Intent::Command(given)] = user.intents()[..] else {
                    panic!("{seed}: {command:?}")
                };
                // Of two copies in the dialog, either will do.
                let is_copy = matches!(command, Command::Show(_) | Command::Fetch(_));
                assert!(
                    given == command
                        || is_copy
                            && hotspots == hotspots_for(given, &User::new(&dealer, &animator))
                );
            }
            dealer.play(command, None).unwrap();
        }
    }
}

const BOARD: &str = "version 1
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
fn character_ids(dealer: &Dealer) -> [Id; 3] {
    let state = dealer.game().state();
    [state.boards[Seat::Host][0].id, state.boards[Seat::Guest][0].id, state.heroes[Seat::Guest].id]
}

#[test]
fn an_illegal_move_says_why() {
    let (dealer, animator) = board(BOARD);
    let ([wolf, _, hero], mut user) = (character_ids(&dealer), User::new(&dealer, &animator));
    user.click(Hotspot::Piece(wolf));
    user.click(Hotspot::Piece(hero));
    assert_eq!(user.intents(), [Intent::ShowRefusal(Refusal::TauntBlocks, Some(wolf))]);
    let giant = animator.shown.sides[Seat::Host].hand[1].id;
    user.click(Hotspot::Piece(giant));
    let too_costly = Refusal::NotEnoughMana { cost: 9, mana: 1 };
    assert_eq!(user.intents(), [Intent::ShowRefusal(too_costly, Some(giant))]);
}

#[test]
fn aiming_previews_damage_and_deaths_and_can_be_cancelled() {
    let (dealer, animator) = board(BOARD);
    let ([wolf, wall, _], mut user) = (character_ids(&dealer), User::new(&dealer, &animator));
    user.click(Hotspot::Piece(wolf));
    user.point(Hotspot::Piece(wall));
    let previewed = user.controls.previews.iter().map(|it| (it.id, it.change, it.dies));
    assert_eq!(Vec::from_iter(previewed), [(wall, -3, true), (wolf, -1, false)]);
    user.button(PointerButton::Secondary);
    assert_eq!((user.controls.drag, user.controls.previews.len()), (None, 0));
    user.click(Hotspot::Piece(wolf));
    user.key(Key::Escape);
    assert_eq!((user.controls.drag, user.intents()), (None, vec![]));
}

#[test]
fn ending_a_turn_with_moves_left_warns_once_and_a_double_click_does_not_confirm() {
    let (dealer, animator) = board(BOARD);
    let mut user = User::new(&dealer, &animator);
    user.context.confirm_end_turn = true;
    user.click(Hotspot::Button(Button::Turn));
    user.now += 0.2;
    user.button(PointerButton::Primary);
    assert_eq!(user.intents(), [Intent::ShowHint("table-moves-left")]);
    user.click(Hotspot::Button(Button::Turn));
    user.click(Hotspot::Button(Button::Turn));
    assert_eq!(user.intents(), [Intent::Command(Command::EndTurn), Intent::ShowHint("table-wait")]);
}

/// The ids of the face-down cards of `seat`.
fn face_down(dealer: &Dealer, seat: Seat) -> Vec<Id> {
    dealer.game().state().seals[seat].iter().map(|held| held.id).collect()
}

#[test]
fn a_call_needs_confirming_and_a_known_seal_cannot_be_called() {
    let (dealer, animator) =
        board(&format!("{FACE_DOWN_CARDS}enemy seals: wolf wax 1, snare known"));
    let (ids, mut user) = (face_down(&dealer, Seat::Guest), User::new(&dealer, &animator));
    user.click(Hotspot::Piece(ids[0]));
    assert!(user.controls.is_dialog_open());
    user.now += 1.0;
    user.button(PointerButton::Primary);
    assert!(!user.controls.is_dialog_open());
    user.click(Hotspot::Piece(ids[0]));
    user.click(Hotspot::Button(Button::Cancel));
    assert_eq!(user.intents(), []);
    user.click(Hotspot::Piece(ids[1]));
    assert_eq!(user.intents(), [Intent::ShowRefusal(Refusal::KnownSeal, Some(ids[1]))]);
}

#[test]
fn a_card_without_wax_stays_and_one_put_down_again_does_nothing() {
    let (dealer, animator) = board(&format!("{FACE_DOWN_CARDS}you seals: wolf, wolf wax 1"));
    let (ids, mut user) = (face_down(&dealer, Seat::Host), User::new(&dealer, &animator));
    user.click(Hotspot::Piece(ids[0]));
    assert_eq!(user.intents(), [Intent::ShowRefusal(Refusal::NoWax, Some(ids[0]))]);
    user.click(Hotspot::Piece(ids[1]));
    user.click(Hotspot::SealArea);
    assert_eq!((user.controls.drag, user.intents()), (None, vec![]));
}

#[test]
fn marks_change_in_the_opponents_turn_and_outlast_an_undo() {
    let (dealer, animator) = board(&format!("{FACE_DOWN_CARDS}turn: 2\nyou seals: snare, wolf"));
    let (ids, mut user) = (face_down(&dealer, Seat::Host), User::new(&dealer, &animator));
    let marks = |user: &User<'_>| {
        let view = user.context.view;
        Vec::from_iter(
            view.state().seals[Seat::Host].iter().map(|held| user.controls.marks.of(held, view)),
        )
    };
    user.key(Key::M);
    for mark in [Mark::Ask, Mark::Wait, Mark::Spring] {
        user.key(Key::M);
        assert_eq!(marks(&user), [mark, Mark::Wait]);
    }
    user.click(Hotspot::Mark(ids[1]));
    let seal = user.controls.dialog.as_ref().unwrap().cards[1].card;
    user.click(Hotspot::DialogCard(1));
    user.controls.reset();
    assert_eq!(marks(&user), [Mark::Spring, Mark::AskAs(seal)]);
}

#[test]
fn a_tooltip_appears_after_a_delay_but_not_right_after_a_command() {
    let (dealer, animator) = board(BOARD);
    let ([wolf, wall, _], mut user) = (character_ids(&dealer), User::new(&dealer, &animator));
    let tooltip_in_two_frames = |user: &mut User<'_>| {
        [0, 1].map(|_| {
            user.controls.update(user.context, 1.0);
            user.controls.pointer.wants_tooltip()
        })
    };
    user.point(Hotspot::Piece(wall));
    assert_eq!(tooltip_in_two_frames(&mut user), [false, true]);
    user.click(Hotspot::Piece(wolf));
    user.click(Hotspot::Piece(wall));
    assert_eq!(tooltip_in_two_frames(&mut user), [false, false]);
}

#[test]
fn a_lesson_is_named_as_the_reason_only_for_what_the_rules_allow() {
    let table = "you hand: bolt, wolf\nyou mana: 2\nyou board: wolf\nenemy board: wolf";
    let (dealer, animator) = board(&format!("{FACE_DOWN_CARDS}{table}"));
    let mut user = User::new(&dealer, &animator);
    user.controls.restrict(|_| false);
    let side = &animator.shown.sides[Seat::Host];
    let [bolt, dear_wolf, attacker] = [side.hand[0].id, side.hand[1].id, side.board[0].id];
    for hotspot in [Hotspot::Piece(bolt), Hotspot::Piece(attacker), Hotspot::Button(Button::Turn)] {
        user.click(hotspot);
        assert_eq!(user.intents(), [Intent::ShowLessonHint], "{hotspot:?}");
    }
    user.click(Hotspot::Piece(dear_wolf));
    let refusal = Refusal::NotEnoughMana { cost: 3, mana: 2 };
    assert_eq!(user.intents(), [Intent::ShowRefusal(refusal, Some(dear_wolf))]);
}
