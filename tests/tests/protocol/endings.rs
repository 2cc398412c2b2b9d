//! Rogues that meddle with how a match ends.

use sealbound_net::{BadInput, Breach, Record, Verdict};
use sealbound_rules::{Command, Hash, Input, Need, Outcome, Prompt, Seat, View};

use crate::duel::{Duel, at_main, in_both_seats};
use crate::rogue::Rogue;
use crate::setting::{Setting, legal};
use crate::wire::{Body, Ending, Message, Remark, decode, rewrite_record};

/// A command with which the view's seat wins at once.
fn lethal(view: View) -> Option<Command> {
    legal(view).into_iter().find(|&command| {
        let mut game = view.game().clone();
        game.apply(Input::Command(command, view.opened_by(command)), None).unwrap();
        game.need() == Need::Over(Outcome::Win(view.seat()))
    })
}

/// A match in which the honest seat is about to win, with its winning blow.
fn facing_lethal(seat: Seat) -> (Duel, Command) {
    let mut duels = (0..100).map(|seed| Duel::new(Setting::small(seed), seat));
    let found = duels.find_map(|mut duel| {
        while duel.honest.peer.is_running() {
            if let Some(blow) = lethal(duel.honest.peer.view()) {
                return Some((duel, blow));
            }
            duel.step();
        }
        None
    });
    found.expect("no match gets there")
}

/// The grounds for an audit that a `Concede` gives.
fn conceded(concession: &Message) -> Ending {
    let &Message::Note { seat, head, signature, .. } = concession else { panic!("no note") };
    Ending::Conceded(seat, head, signature)
}

fn last_note_of(duel: &Duel, wanted: impl Fn(&Remark) -> bool) -> Message {
    let is_wanted =
        |message: &Message| matches!(message, Message::Note { remark, .. } if wanted(remark));
    duel.honest.sent.iter().map(|bytes| decode(bytes)).rfind(is_wanted).unwrap()
}

#[test]
fn a_concession_or_audit_from_another_match_is_bad_input() {
    in_both_seats(|seat| {
        let mut old = Duel::new(Setting::small(77), seat);
        old.play_until(at_main);
        old.honest.peer.concede();
        old.listen();
        let concession = last_note_of(&old, |remark| *remark == Remark::Concede);
        let own = [old.rogue.note(Remark::Concede), old.rogue.audit(conceded(&concession))];

        let mut duel = Duel::reaching(seat, at_main);
        for message in own.iter().chain([&concession]) {
            assert_eq!(duel.try_send(message), Err(BadInput::BadSignature));
            let record = rewrite_record(&duel.honest.peer.record().to_bytes(), |messages| {
                messages.push(message.clone())
            });
            assert!(Record::from_bytes(&record).unwrap().judge().is_err());
        }
        assert_eq!(duel.honest.peer.report().verdict, Verdict::Unfinished);

        let step = duel.rogue.head.steps;
        duel.send(&duel.rogue.audit(conceded(&concession)));
        duel.assert_caught(step, Breach::FalseEnding);
    });
}

#[test]
fn an_early_audit_does_not_draw_out_ours() {
    in_both_seats(|seat| {
        let mut duel = Duel::reaching(seat, at_main);
        let step = duel.rogue.head.steps;
        duel.send(&duel.rogue.audit(Ending::Played(Outcome::Win(seat.other()))));
        duel.assert_caught(step, Breach::FalseEnding);
    });
}

#[test]
fn a_concession_that_crosses_the_rogues_winning_blow_stands() {
    in_both_seats(|seat| {
        let mut duel = Duel::reaching(seat, |rogue| lethal(rogue.view()).is_some());
        let blow = duel.rogue.frame(duel.rogue.command(lethal(duel.rogue.view()).unwrap()));
        duel.honest.peer.concede();
        duel.send(&blow);
        duel.send(&duel.rogue.audit(Ending::Played(Outcome::Win(seat))));
        let report = duel.report();
        assert_eq!(
            (report.verdict, report.winner(), report.conceded, report.blamed),
            (Verdict::Verified, Some(seat), true, None)
        );
    });
}

#[test]
fn a_concession_that_crosses_the_honest_winning_blow_stands() {
    in_both_seats(|seat| {
        let (mut duel, blow) = facing_lethal(seat);
        let concession = duel.rogue.note(Remark::Concede);
        duel.honest.peer.command(blow).unwrap();
        duel.send(&concession);
        let report = duel.report();
        assert_eq!(
            (report.verdict, report.winner(), report.conceded, report.blamed),
            (Verdict::Verified, Some(seat.other()), true, None)
        );
    });
}

#[test]
fn a_concession_signed_after_the_outcome() {
    in_both_seats(|seat| {
        let mut duel = Duel::new(Setting::small(0), seat);
        duel.play_out();
        let step = duel.rogue.head.steps;
        duel.send(&duel.rogue.note(Remark::Concede));
        duel.assert_convicted(step, Breach::LateConcession);
    });
}

#[test]
fn two_concessions_at_once_are_a_draw_that_needs_both_audits() {
    in_both_seats(|seat| {
        let mut duel = Duel::reaching(seat, at_main);
        let concession = duel.rogue.note(Remark::Concede);
        duel.honest.peer.concede();
        duel.send(&concession);
        let report = duel.report();
        assert_eq!(
            (report.verdict, report.outcome, report.blamed),
            (Verdict::Unverified, Some(Outcome::Draw), None)
        );

        duel.send(&duel.rogue.audit(conceded(&concession)));
        let report = duel.report();
        assert_eq!(
            (report.verdict, report.outcome, report.blamed),
            (Verdict::Verified, Some(Outcome::Draw), None)
        );
    });
}

#[test]
fn playing_on_after_conceding_to_see_the_other_deck() {
    in_both_seats(|seat| {
        let mut duel = Duel::reaching(seat, at_main);
        duel.send(&duel.rogue.note(Remark::Concede));
        let step = duel.say(Body::Command(Command::EndTurn, None));
        duel.assert_convicted(step, Breach::FrameAfterNote);
    });
}

#[test]
fn a_withheld_audit_costs_a_winner_the_win_and_cannot_spoil_a_loss() {
    in_both_seats(|seat| {
        let mut duel = Duel::reaching(seat, |rogue| lethal(rogue.view()).is_some());
        duel.say(duel.rogue.command(lethal(duel.rogue.view()).unwrap()));
        let report = duel.report();
        assert_eq!(
            (report.verdict, report.winner(), report.blamed),
            (Verdict::Unverified, None, None)
        );

        let (mut duel, blow) = facing_lethal(seat);
        duel.honest.peer.command(blow).unwrap();
        duel.listen();
        let report = duel.report();
        assert_eq!(
            (report.verdict, report.winner(), report.loser_signed),
            (Verdict::Verified, Some(seat.other()), false)
        );
    });
}

#[test]
fn a_false_desync_notice_cannot_cancel_the_winning_blow() {
    in_both_seats(|seat| {
        let (mut duel, blow) = facing_lethal(seat);
        duel.honest.peer.command(blow).unwrap();
        duel.listen();
        duel.send(&duel.rogue.note(Remark::Desync(Hash([9; 32]))));
        let report = duel.report();
        assert_eq!(
            (report.verdict, report.winner(), report.blamed),
            (Verdict::Verified, Some(seat.other()), None)
        );
    });
}

#[test]
fn a_false_desync_notice_before_the_blow_wins_nothing_and_names_its_signer() {
    in_both_seats(|seat| {
        let mut duel = Duel::reaching(seat, |rogue: &Rogue| {
            rogue.game.need() == Need::Command(seat.other(), Prompt::Main)
        });
        let step = duel.rogue.head.steps;
        duel.honest.peer.command(Command::EndTurn).unwrap();
        // The notice is about the first frame of the flight, so the honest side is steps ahead.
        duel.honest.drain();
        duel.rogue.hear(&decode(&duel.honest.in_flight[0]));
        duel.send(&duel.rogue.note(Remark::Desync(Hash([9; 32]))));
        let report = duel.report();
        assert_eq!(
            (report.verdict, report.blamed, report.fault_step, report.winner()),
            (Verdict::Desync, Some(seat), Some(step), None)
        );
        assert!(!duel.secret_is_out());
    });
}

#[test]
fn a_record_cut_short_and_finished_differently_is_exposed_by_the_other_copy() {
    in_both_seats(|seat| {
        let mut duel = Duel::reaching(seat, |rogue| lethal(rogue.view()).is_some());
        let mut fork = duel.rogue.clone();
        let step = duel.say(Body::Command(Command::EndTurn, None));
        duel.finish();
        let real = duel.honest.saved_record();

        let blow = fork.frame(fork.command(lethal(fork.view()).unwrap()));
        let forged = rewrite_record(&real.to_bytes(), |messages| {
            messages.truncate(step as usize);
            messages.extend([blow, fork.audit(Ending::Played(Outcome::Win(seat)))]);
        });
        let forged = Record::from_bytes(&forged).unwrap();
        let alone = forged.judge().unwrap();
        assert_eq!(
            (alone.verdict, alone.winner(), alone.loser_signed),
            (Verdict::Verified, Some(seat), false)
        );

        for report in [forged.judge_with(&real).unwrap(), real.judge_with(&forged).unwrap()] {
            assert_eq!(
                (report.verdict, report.blamed, report.fault_step, report.breach),
                (Verdict::Violation, Some(seat), Some(step), Some(Breach::TakeBack))
            );
        }
    });
}

#[test]
fn leaving_a_concession_out_of_a_record_does_not_make_the_honest_audit_early() {
    in_both_seats(|seat| {
        let mut duel = Duel::reaching(seat, at_main);
        duel.send(&duel.rogue.note(Remark::Concede));
        let record = rewrite_record(&duel.honest.peer.record().to_bytes(), |messages| {
            messages.retain(|message| {
                !matches!(message, Message::Note { remark: Remark::Concede, .. })
            });
        });
        let report = Record::from_bytes(&record).unwrap().judge().unwrap();
        assert_eq!(
            (report.verdict, report.winner(), report.blamed),
            (Verdict::Verified, Some(seat.other()), None)
        );
    });
}
