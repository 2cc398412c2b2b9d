use sealbound_rules::{Command, Language, Seat};

use super::*;
use crate::locale::Locale;
use crate::window::table::show::Handling;
use crate::window::table::testing::{board, situation};

#[test]
fn a_frame_of_the_fullest_table_allocates_nothing() {
    let (mut dealer, mut show) =
        board(include_str!("../../../../../tests/boards/fullest.scenario"));
    let (mut brush, mut controls) = (Brush::default(), Controls::default());
    let mut words = Words::new(Locale::new(Language::English));
    let (names, link) = (PerSeat(["Ada".into(), "Bo".into()]), Link::default());
    let mut events = Vec::new();
    dealer.play(Command::EndTurn, Some(&mut events)).unwrap();
    show.queue(events);
    let mut frame = || {
        show.advance(0.01, dealer.view(Seat::Host), Handling::default(), false);
        let at = situation(&dealer, &show);
        controls.follow(at, 0.01);
        let (brush, words, controls, names) = (&mut brush, &mut words, &controls, &names);
        let (link, complaint) = (Some(&link), None);
        Painter { brush, words, at, controls, names, link, complaint, calm: false }.paint();
        show.is_still()
    };
    // The first frames grow the buffers that the later ones use again.
    (0..3).for_each(|_| _ = frame());
    let counted = allocation_counter::measure(|| assert!((0..30).all(|_| !frame())));
    assert_eq!(counted.count_total, 0);
}
