//! Measures the samples of every sound.

use std::f32::consts::TAU;

use super::Sound;
use super::synth::{RATE, note};

/// The strength of 28 pitches in each 40 ms of the first second, as a unit vector.
fn spectrogram(samples: &[f32]) -> Vec<f32> {
    let window = RATE.get() as usize / 25;
    let mut cells = vec![0.0; 25 * 28];
    for (slice, row) in samples.chunks(window).zip(cells.chunks_mut(28)) {
        for (band, cell) in row.iter_mut().enumerate() {
            let turn = TAU * note(36 + 3 * band as u8) / RATE.get() as f32;
            let (real, imaginary) =
                slice.iter().zip(0_u16..).fold((0.0, 0.0), |sum, (sample, n)| {
                    let (sin, cos) = (turn * f32::from(n)).sin_cos();
                    (sum.0 + sample * cos, sum.1 + sample * sin)
                });
            *cell = f32::hypot(real, imaginary);
        }
    }
    let length = cells.iter().map(|cell| cell * cell).sum::<f32>().sqrt();
    cells.iter().map(|cell| cell / length).collect()
}

fn similarity(first: &[f32], second: &[f32]) -> f32 {
    first.iter().zip(second).map(|(a, b)| a * b).sum()
}

#[test]
fn every_sound_is_audible_and_neither_clips_nor_clicks() {
    for (index, sound) in Sound::ALL.into_iter().enumerate() {
        assert_eq!(sound as usize, index);
        let samples = sound.samples();
        let audible = samples.iter().filter(|sample| sample.abs() > 0.01).count();
        assert!(audible > RATE.get() as usize / 100, "{sound:?} is heard for under 10 ms");
        assert!(samples.iter().all(|sample| sample.abs() < 0.5), "{sound:?} is too loud");
        let ends = [samples[0], samples[samples.len() - 1]];
        assert!(ends.iter().all(|sample| sample.abs() < 0.002), "{sound:?} clicks");
    }
}

#[test]
fn no_two_sounds_are_alike() {
    let spectrograms = Sound::ALL.map(|sound| (sound, spectrogram(&sound.samples())));
    for (index, (one, first)) in spectrograms.iter().enumerate() {
        for (other, second) in &spectrograms[..index] {
            let similarity = similarity(first, second);
            assert!(similarity < 0.85, "{one:?} and {other:?} are {similarity} alike");
        }
    }
}

/// The level of the loudest 50 ms, in decibels below full scale.
fn loudness(samples: &[f32]) -> f32 {
    let window = RATE.get() as usize / 20;
    let energies = samples.chunks(window).map(|slice| slice.iter().map(|it| it * it).sum::<f32>());
    10.0 * (energies.fold(0.0, f32::max) / window as f32).log10()
}

#[test]
fn every_sound_but_the_hover_is_loud_enough() {
    for sound in Sound::ALL.into_iter().filter(|sound| *sound != Sound::Hover) {
        let level = loudness(&sound.samples());
        assert!((-27.0..-10.0).contains(&level), "{sound:?} is at {level} dB");
    }
}

#[test]
fn victory_is_higher_than_defeat_and_unlike_it() {
    let [victory, defeat] = [Sound::Victory, Sound::Defeat].map(Sound::samples);
    let crossings_a_second = |samples: &[f32]| {
        let second = &samples[..RATE.get() as usize];
        second.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
    };
    let (high, low) = (crossings_a_second(&victory), crossings_a_second(&defeat));
    let alike = similarity(&spectrogram(&victory), &spectrogram(&defeat));
    assert!(2 * high > 3 * low, "{high} Hz and {low} Hz");
    assert!(alike < 0.3, "they are {alike} alike");
}
