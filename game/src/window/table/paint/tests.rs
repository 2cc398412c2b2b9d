use sealbound_rules::{Command, Language, Seat};

use super::*;
use crate::locale::Locale;
use crate::window::table::animator::Interaction;
use crate::window::table::test_support::{board, match_context};

#[test]
fn a_frame_of_the_fullest_table_allocates_nothing() {
    let (mut dealer, mut animator) = board(include_str!("../fullest.scenario"));
    let (mut draw_list, mut controls) = (DrawList::default(), Controls::default());
    let mut texts = TextCache::new(Locale::new(Language::English));
    let (names, connection) = (PerSeat(["Ada".into(), "Bo".into()]), ConnectionStatus::default());
    let mut events = Vec::new();
    dealer.play(Command::EndTurn, Some(&mut events)).unwrap();
    animator.queue(events);
    let mut frame = || {
        animator.advance(0.01, dealer.view(Seat::Host), Interaction::default(), false);
        let context = match_context(&dealer, &animator);
        controls.update(context, 0.01);
        let (draw_list, texts, controls, names) = (&mut draw_list, &mut texts, &controls, &names);
        let (connection, toast) = (Some(&connection), None);
        let score = Some(SeriesScore { wins: PerSeat([1, 0]), best_of: 3 });
        Painter {
            draw_list,
            texts,
            context,
            controls,
            names,
            connection,
            score,
            toast,
            reduced_motion: false,
        }
        .paint();
        animator.is_still()
    };
    // The first frames grow the buffers that the later ones use again.
    (0..3).for_each(|_| _ = frame());
    let counted = allocation_counter::measure(|| assert!((0..30).all(|_| !frame())));
    assert_eq!(counted.count_total, 0);
}
