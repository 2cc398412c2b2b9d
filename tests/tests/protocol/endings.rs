//! Adversaries that break the rules about how a match ends.

use sealbound_net::{BadInput, Breach, Record, Verdict};
use sealbound_rules::{Command, Hash, Input, Need, Outcome, Prompt, Seat, View};

use crate::adversary::Adversary;
use crate::adversary_match::{AdversaryMatch, has_main_prompt, in_each_seat_and_protocol};
use crate::setup::{Small, legal_commands};
use crate::wire::{EndBody, Ending, FrameBody, Message, decode, rewrite_record};

/// A command with which the view's seat wins at once.
pub(crate) fn lethal(view: View) -> Option<Command> {
    legal_commands(view).into_iter().find(|&command| {
        let mut game = view.game().clone();
        game.apply(Input::Command(command, view.opened_by(command)), None).unwrap();
        game.need() == Need::Over(Outcome::Win(view.seat()))
    })
}

/// A match in which the honest seat is about to win, with its winning command.
pub(crate) fn facing_lethal(small: Small, seat: Seat) -> (AdversaryMatch, Command) {
    let mut games = (0..100).map(|seed| AdversaryMatch::new(small(seed), seat));
    let found = games.find_map(|mut game| {
        while game.honest.peer.is_running() {
            if let Some(winning) = lethal(game.honest.peer.view()) {
                return Some((game, winning));
            }
            game.step();
        }
        None
    });
    found.expect("no match gets there")
}

/// The ending that an audit states after this concession.
fn conceded(concession: &Message) -> Ending {
    let &Message::End { seat, head, signature, .. } = concession else { panic!("no end message") };
    Ending::Conceded(seat, head, signature)
}

fn last_end_message_of(game: &AdversaryMatch, wanted: impl Fn(&EndBody) -> bool) -> Message {
    let is_wanted =
        |message: &Message| matches!(message, Message::End { body, .. } if wanted(body));
    game.honest.sent.iter().map(|bytes| decode(bytes)).rfind(is_wanted).unwrap()
}

#[test]
fn a_concession_or_audit_from_another_match_is_bad_input() {
    in_each_seat_and_protocol(|seat, small| {
        let mut old = AdversaryMatch::new(small(77), seat);
        old.play_until(has_main_prompt);
        old.honest.peer.concede();
        old.deliver();
        let concession = last_end_message_of(&old, |body| *body == EndBody::Concede);
        let own = [
            old.adversary.end_message(EndBody::Concede),
            old.adversary.audit(conceded(&concession)),
        ];

        let mut game = AdversaryMatch::played_until(small, seat, has_main_prompt);
        for message in own.iter().chain([&concession]) {
            assert_eq!(game.try_send(message), Err(BadInput::BadSignature));
            let record = rewrite_record(&game.honest.peer.record().to_bytes(), |messages| {
                messages.push(message.clone())
            });
            assert!(Record::from_bytes(&record).unwrap().judge().is_err());
        }
        assert_eq!(game.honest.peer.report().verdict, Verdict::Unfinished);

        let step = game.adversary.steps;
        game.send(&game.adversary.audit(conceded(&concession)));
        game.assert_violation_with_secret_unsent(step, Breach::FalseEnding);
    });
}

#[test]
fn an_early_audit_does_not_make_us_send_ours() {
    in_each_seat_and_protocol(|seat, small| {
        let mut game = AdversaryMatch::played_until(small, seat, has_main_prompt);
        let step = game.adversary.steps;
        game.send(&game.adversary.audit(Ending::Played(Outcome::Win(seat.other()))));
        game.assert_violation_with_secret_unsent(step, Breach::FalseEnding);
    });
}

#[test]
fn a_concession_that_crosses_the_adversarys_winning_command_stands() {
    in_each_seat_and_protocol(|seat, small| {
        let mut game = AdversaryMatch::played_until(small, seat, |adversary| {
            lethal(adversary.view()).is_some()
        });
        let winning =
            game.adversary.frame(game.adversary.command(lethal(game.adversary.view()).unwrap()));
        game.honest.peer.concede();
        game.send(&winning);
        game.send(&game.adversary.audit(Ending::Played(Outcome::Win(seat))));
        let report = game.report();
        assert_eq!(
            (report.verdict, report.winner(), report.conceded, report.blamed),
            (Verdict::Verified, Some(seat), true, None)
        );
    });
}

#[test]
fn a_concession_that_crosses_the_honest_winning_command_stands() {
    in_each_seat_and_protocol(|seat, small| {
        let (mut game, winning) = facing_lethal(small, seat);
        let concession = game.adversary.end_message(EndBody::Concede);
        game.honest.peer.command(winning).unwrap();
        game.send(&concession);
        let report = game.report();
        assert_eq!(
            (report.verdict, report.winner(), report.conceded, report.blamed),
            (Verdict::Verified, Some(seat.other()), true, None)
        );
    });
}

#[test]
fn a_concession_signed_after_the_outcome() {
    in_each_seat_and_protocol(|seat, small| {
        let mut game = AdversaryMatch::new(small(0), seat);
        game.play_out();
        let step = game.adversary.steps;
        game.send(&game.adversary.end_message(EndBody::Concede));
        game.assert_violation(step, Breach::LateConcession);
    });
}

#[test]
fn two_concessions_at_once_are_a_draw_that_needs_both_audits() {
    in_each_seat_and_protocol(|seat, small| {
        let mut game = AdversaryMatch::played_until(small, seat, has_main_prompt);
        let concession = game.adversary.end_message(EndBody::Concede);
        game.honest.peer.concede();
        game.send(&concession);
        let report = game.report();
        assert_eq!(
            (report.verdict, report.outcome, report.blamed),
            (Verdict::Unverified, Some(Outcome::Draw), None)
        );

        game.send(&game.adversary.audit(conceded(&concession)));
        let report = game.report();
        assert_eq!(
            (report.verdict, report.outcome, report.blamed),
            (Verdict::Verified, Some(Outcome::Draw), None)
        );
    });
}

#[test]
fn playing_on_after_conceding_to_see_the_other_deck() {
    in_each_seat_and_protocol(|seat, small| {
        let mut game = AdversaryMatch::played_until(small, seat, has_main_prompt);
        game.send(&game.adversary.end_message(EndBody::Concede));
        let step = game.send_frame(FrameBody::Command(Command::EndTurn, None));
        game.assert_violation(step, Breach::FrameAfterNote);
    });
}

#[test]
fn a_withheld_audit_costs_a_winner_the_win_and_cannot_spoil_a_loss() {
    in_each_seat_and_protocol(|seat, small| {
        let mut game = AdversaryMatch::played_until(small, seat, |adversary| {
            lethal(adversary.view()).is_some()
        });
        game.send_frame(game.adversary.command(lethal(game.adversary.view()).unwrap()));
        let report = game.report();
        assert_eq!(
            (report.verdict, report.winner(), report.blamed),
            (Verdict::Unverified, None, None)
        );

        let (mut game, winning) = facing_lethal(small, seat);
        game.honest.peer.command(winning).unwrap();
        game.deliver();
        let report = game.report();
        assert_eq!(
            (report.verdict, report.winner(), report.loser_signed),
            (Verdict::Verified, Some(seat.other()), false)
        );
    });
}

#[test]
fn a_false_desync_notice_cannot_cancel_the_winning_command() {
    in_each_seat_and_protocol(|seat, small| {
        let (mut game, winning) = facing_lethal(small, seat);
        game.honest.peer.command(winning).unwrap();
        game.deliver();
        game.send(&game.adversary.end_message(EndBody::Desync(Hash([9; 32]))));
        let report = game.report();
        assert_eq!(
            (report.verdict, report.winner(), report.blamed),
            (Verdict::Verified, Some(seat.other()), None)
        );
    });
}

#[test]
fn a_false_desync_notice_before_the_winning_command_wins_nothing_and_names_its_signer() {
    in_each_seat_and_protocol(|seat, small| {
        let mut game = AdversaryMatch::played_until(small, seat, |adversary: &Adversary| {
            adversary.game.need() == Need::Command(seat.other(), Prompt::Main)
        });
        let step = game.adversary.steps;
        game.honest.peer.command(Command::EndTurn).unwrap();
        // The notice is about the first frame of the flight, so the honest side is steps ahead.
        game.honest.drain();
        game.adversary.receive(&decode(&game.honest.in_flight[0]));
        game.send(&game.adversary.end_message(EndBody::Desync(Hash([9; 32]))));
        let report = game.report();
        assert_eq!(
            (report.verdict, report.blamed, report.fault_step, report.winner()),
            (Verdict::Desync, Some(seat), Some(step), None)
        );
        assert!(!game.secret_is_exposed());
    });
}

#[test]
fn a_record_cut_short_and_finished_differently_is_exposed_by_the_other_copy() {
    in_each_seat_and_protocol(|seat, small| {
        let mut game = AdversaryMatch::played_until(small, seat, |adversary| {
            lethal(adversary.view()).is_some()
        });
        let mut fork = game.adversary.clone();
        let step = game.send_frame(FrameBody::Command(Command::EndTurn, None));
        let frames = fork.head.frames as usize;
        game.finish();
        let real = game.honest.saved_record();

        let winning = fork.frame(fork.command(lethal(fork.view()).unwrap()));
        let forged = rewrite_record(&real.to_bytes(), |messages| {
            messages.truncate(frames);
            messages.extend([winning, fork.audit(Ending::Played(Outcome::Win(seat)))]);
        });
        let forged = Record::from_bytes(&forged).unwrap();
        let alone = forged.judge().unwrap();
        assert_eq!(
            (alone.verdict, alone.winner(), alone.loser_signed),
            (Verdict::Verified, Some(seat), false)
        );

        // Under protocol 2, a real win of the honest seat stands.
        let winner = real
            .judge()
            .unwrap()
            .winner()
            .filter(|&winner| winner != seat && fork.is_under_protocol_2());
        for report in [forged.judge_with(&real).unwrap(), real.judge_with(&forged).unwrap()] {
            assert_eq!(
                (report.winner(), report.blamed, report.fault_step, report.breach),
                (winner, Some(seat), Some(step), Some(Breach::TakeBack))
            );
        }
    });
}

#[test]
fn leaving_a_concession_out_of_a_record_does_not_make_the_honest_audit_early() {
    in_each_seat_and_protocol(|seat, small| {
        let mut game = AdversaryMatch::played_until(small, seat, has_main_prompt);
        game.send(&game.adversary.end_message(EndBody::Concede));
        let record = rewrite_record(&game.honest.peer.record().to_bytes(), |messages| {
            messages
                .retain(|message| !matches!(message, Message::End { body: EndBody::Concede, .. }));
        });
        let report = Record::from_bytes(&record).unwrap().judge().unwrap();
        assert_eq!(
            (report.verdict, report.winner(), report.blamed),
            (Verdict::Verified, Some(seat.other()), None)
        );
    });
}
