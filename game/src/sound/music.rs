//! The music: a slow lute melody over a bowed drone, in D minor and three-four time.

use super::synth::{Track, note, voice};

const BEAT: f32 = 0.8;
const BAR: f32 = 3.0 * BEAT;
const PEAK: f32 = 0.4;

/// A chord's notes from the bass up.
type Chord = [u8; 4];
const D_MINOR: Chord = [50, 57, 62, 65];
const C_MAJOR: Chord = [48, 55, 60, 64];
const B_FLAT: Chord = [46, 53, 58, 62];
const F_MAJOR: Chord = [41, 53, 57, 60];
const G_MINOR: Chord = [43, 55, 58, 62];
const A_MAJOR: Chord = [45, 52, 57, 61];

/// Each bar's chord, and its melody as `(beat, note)`.
const SCORE: [(Chord, &[(f32, u8)]); 24] = [
    (D_MINOR, &[]),
    (C_MAJOR, &[]),
    (B_FLAT, &[]),
    (A_MAJOR, &[(2.0, 69)]),
    (D_MINOR, &[(0.0, 74), (1.5, 76), (2.0, 77)]),
    (C_MAJOR, &[(0.0, 76), (2.0, 72)]),
    (B_FLAT, &[(0.0, 74), (1.5, 72), (2.0, 70)]),
    (F_MAJOR, &[(0.0, 69)]),
    (G_MINOR, &[(0.0, 70), (1.0, 74), (2.0, 79)]),
    (D_MINOR, &[(0.0, 77), (1.5, 76), (2.0, 74)]),
    (A_MAJOR, &[(0.0, 76), (2.0, 73)]),
    (D_MINOR, &[(0.0, 74)]),
    (F_MAJOR, &[(1.0, 72), (2.0, 77)]),
    (C_MAJOR, &[(0.0, 79), (1.5, 77), (2.0, 76)]),
    (D_MINOR, &[(0.0, 81), (2.0, 77)]),
    (B_FLAT, &[(0.0, 74)]),
    (G_MINOR, &[(0.0, 79), (1.5, 77), (2.0, 74)]),
    (F_MAJOR, &[(0.0, 72), (1.0, 69), (2.0, 72)]),
    (B_FLAT, &[(0.0, 74), (2.0, 77)]),
    (A_MAJOR, &[(0.0, 76)]),
    (D_MINOR, &[(0.0, 74), (2.0, 69)]),
    (G_MINOR, &[(0.0, 70)]),
    (A_MAJOR, &[(0.0, 69), (2.0, 64)]),
    (D_MINOR, &[(0.0, 62)]),
];

/// Which of the chord's notes the lute plucks on each half beat, and how hard.
const PICKING: [(usize, f32); 6] = [(0, 0.9), (1, 0.45), (2, 0.5), (3, 0.55), (2, 0.4), (1, 0.35)];

/// One pass of the loop.
pub(super) fn samples() -> Vec<f32> {
    let mut track = Track::default();
    for (index, (chord, melody)) in SCORE.into_iter().enumerate() {
        let bar = index as f32 * BAR;
        track.horn(voice(bar, BAR * 1.3, 0.09), note(chord[0]));
        for (half_beats, (string, gain)) in PICKING.into_iter().enumerate() {
            track
                .pluck(voice(bar + half_beats as f32 * BEAT / 2.0, 2.4, gain), note(chord[string]));
        }
        for &(beat, pitch) in melody {
            track.pluck(voice(bar + beat * BEAT + 0.015, 3.2, 0.8), note(pitch));
        }
    }
    track.reverb(2.2, 0.1).looped(SCORE.len() as f32 * BAR).finish(PEAK)
}

#[cfg(test)]
mod tests {
    use super::super::synth::RATE;

    #[test]
    fn the_music_is_quiet_never_stops_and_repeats_without_a_click() {
        let samples = super::samples();
        assert!(samples.iter().all(|sample| sample.abs() < 0.45));
        for second in samples.chunks_exact(RATE.get() as usize) {
            assert!(second.iter().any(|sample| sample.abs() > 0.02));
        }
        assert!((samples[0] - samples[samples.len() - 1]).abs() < 0.005);
    }
}
