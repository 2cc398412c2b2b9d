//! Every sound of the game, and how it is synthesised.

use super::synth::Envelope::{Percussive, Swell};
use super::synth::{Track, note, voice};

/// A short sound, named after what it accompanies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sound {
    Click,
    Hover,
    Refuse,
    Draw,
    Play,
    Summon,
    Spell,
    Equip,
    Power,
    Lunge,
    Projectile,
    Hit,
    Heal,
    Buff,
    Armour,
    ShieldBurst,
    Freeze,
    Silence,
    Burn,
    Death,
    SealPress,
    SealBreak,
    Unveil,
    Call,
    /// The wax of a called card cracks, and the verdict is in the player's favour.
    CallWon,
    CallLost,
    Shuffle,
    TurnStart,
    TurnEnd,
    Tick,
    Chat,
    OpponentJoined,
    Victory,
    Defeat,
    /// A game ends in a draw.
    Stalemate,
}

impl Sound {
    /// Every sound, in the order of declaration.
    pub(super) const ALL: [Self; 35] = [
        Self::Click,
        Self::Hover,
        Self::Refuse,
        Self::Draw,
        Self::Play,
        Self::Summon,
        Self::Spell,
        Self::Equip,
        Self::Power,
        Self::Lunge,
        Self::Projectile,
        Self::Hit,
        Self::Heal,
        Self::Buff,
        Self::Armour,
        Self::ShieldBurst,
        Self::Freeze,
        Self::Silence,
        Self::Burn,
        Self::Death,
        Self::SealPress,
        Self::SealBreak,
        Self::Unveil,
        Self::Call,
        Self::CallWon,
        Self::CallLost,
        Self::Shuffle,
        Self::TurnStart,
        Self::TurnEnd,
        Self::Tick,
        Self::Chat,
        Self::OpponentJoined,
        Self::Victory,
        Self::Defeat,
        Self::Stalemate,
    ];

    pub(super) fn samples(self) -> Vec<f32> {
        self.compose(&mut Track::default()).finish(self.peak())
    }

    /// The peak amplitude. It leaves headroom for a second sound and the music.
    fn peak(self) -> f32 {
        match self {
            Self::Hover => 0.06,
            Self::Click | Self::Chat | Self::Draw => 0.2,
            Self::Tick
            | Self::Hit
            | Self::Summon
            | Self::Death
            | Self::SealPress
            | Self::SealBreak
            | Self::Call
            | Self::CallWon
            | Self::CallLost => 0.45,
            _ => 0.3,
        }
    }

    fn compose(self, track: &mut Track) -> &mut Track {
        match self {
            Self::Click => track.tone(voice(0.0, 0.06, 1.0), Percussive, 900.0, 620.0).noise_sweep(
                voice(0.0, 0.02, 0.6),
                Percussive,
                3000.0,
                2000.0,
            ),
            Self::Hover => track.noise_sweep(voice(0.0, 0.06, 1.0), Swell, 2600.0, 3800.0),
            Self::Refuse => {
                track.horn(voice(0.0, 0.12, 1.0), note(50)).horn(voice(0.11, 0.18, 1.0), note(46))
            }
            Self::Draw => track
                .noise_sweep(voice(0.0, 0.22, 0.7), Swell, 1400.0, 5200.0)
                .noise_sweep(voice(0.19, 0.04, 1.0), Percussive, 4200.0, 3000.0),
            Self::Play => track
                .noise_sweep(voice(0.0, 0.16, 0.6), Swell, 2600.0, 900.0)
                .noise_sweep(voice(0.13, 0.09, 1.4), Percussive, 1200.0, 700.0)
                .tone(voice(0.13, 0.12, 0.8), Percussive, 230.0, 150.0),
            Self::Summon => track
                .tone(voice(0.0, 0.4, 1.0), Percussive, 130.0, 45.0)
                .noise_sweep(voice(0.0, 0.3, 0.7), Percussive, 600.0, 150.0)
                .pluck(voice(0.02, 0.6, 0.5), note(50))
                .reverb(0.5, 0.08),
            Self::Spell => chimes(track, &[74, 77, 81, 86, 89], 0.045, 0.5)
                .noise_sweep(voice(0.0, 0.5, 0.7), Swell, 700.0, 4500.0)
                .reverb(0.8, 0.15),
            Self::Equip => track
                .noise_sweep(voice(0.0, 0.25, 0.8), Swell, 3200.0, 6800.0)
                .clang(voice(0.18, 0.8, 0.6), 1650.0)
                .reverb(0.4, 0.1),
            Self::Power => track
                .tone(voice(0.0, 0.3, 0.7), Swell, 220.0, 440.0)
                .chime(voice(0.2, 0.6, 0.8), note(69))
                .chime(voice(0.2, 0.6, 0.5), note(76))
                .reverb(0.6, 0.12),
            Self::Lunge => track.noise_sweep(voice(0.0, 0.24, 1.0), Swell, 250.0, 1300.0),
            Self::Projectile => track
                .tone(voice(0.0, 0.36, 0.4), Swell, 1500.0, 480.0)
                .noise_sweep(voice(0.0, 0.4, 1.0), Swell, 3000.0, 700.0),
            Self::Hit => track.tone(voice(0.0, 0.2, 1.0), Percussive, 190.0, 55.0).noise_sweep(
                voice(0.0, 0.14, 1.6),
                Percussive,
                1700.0,
                400.0,
            ),
            Self::Heal => chimes(track, &[72, 76, 79, 84], 0.1, 0.8)
                .horn(voice(0.0, 0.7, 0.25), note(60))
                .reverb(0.9, 0.15),
            Self::Buff => track
                .tone(voice(0.0, 0.25, 0.6), Swell, 330.0, 660.0)
                .pluck(voice(0.08, 0.5, 1.0), note(67))
                .pluck(voice(0.17, 0.6, 1.0), note(74))
                .reverb(0.4, 0.1),
            Self::Armour => track
                .clang(voice(0.0, 0.25, 1.0), 310.0)
                .clang(voice(0.09, 0.45, 0.9), 415.0)
                .noise_sweep(voice(0.0, 0.05, 1.5), Percussive, 2500.0, 1500.0),
            Self::ShieldBurst => track
                .tone(voice(0.0, 0.07, 1.0), Percussive, 500.0, 1400.0)
                .clang(voice(0.02, 0.5, 0.5), 2350.0)
                .crackle(voice(0.02, 0.3, 1.2), 14, 5200.0)
                .reverb(0.5, 0.12),
            Self::Freeze => chimes(track, &[100, 96, 95, 91], 0.08, 0.5)
                .crackle(voice(0.0, 0.6, 1.5), 26, 4000.0)
                .noise_sweep(voice(0.0, 0.7, 0.6), Swell, 6500.0, 3000.0)
                .reverb(0.6, 0.12),
            Self::Silence => track.noise_sweep(voice(0.0, 0.6, 1.0), Swell, 3600.0, 1900.0).tone(
                voice(0.0, 0.55, 0.5),
                Swell,
                620.0,
                210.0,
            ),
            Self::Burn => track.noise_sweep(voice(0.0, 0.6, 1.0), Swell, 220.0, 700.0).crackle(
                voice(0.08, 0.5, 1.3),
                16,
                2400.0,
            ),
            Self::Death => track
                .tone(voice(0.0, 0.7, 1.0), Percussive, 160.0, 35.0)
                .crackle(voice(0.0, 0.5, 1.0), 22, 750.0)
                .noise_sweep(voice(0.05, 0.6, 0.4), Swell, 900.0, 180.0)
                .reverb(0.7, 0.1),
            Self::SealPress => track
                .noise_sweep(voice(0.0, 0.2, 0.5), Swell, 900.0, 300.0)
                .tone(voice(0.15, 0.24, 1.0), Percussive, 110.0, 70.0)
                .clang(voice(0.15, 0.14, 0.15), 740.0),
            Self::SealBreak => track
                .crackle(voice(0.0, 0.1, 2.2), 9, 2000.0)
                .tone(voice(0.0, 0.12, 0.8), Percussive, 340.0, 120.0)
                .chime(voice(0.08, 1.0, 0.5), note(62))
                .chime(voice(0.08, 1.0, 0.4), note(68))
                .reverb(0.9, 0.15),
            Self::Unveil => track
                .crackle(voice(0.0, 0.08, 1.4), 6, 2600.0)
                .noise_sweep(voice(0.04, 0.25, 0.7), Swell, 900.0, 4200.0)
                .pluck(voice(0.16, 0.5, 0.9), note(78))
                .pluck(voice(0.24, 0.6, 0.9), note(84))
                .reverb(0.5, 0.1),
            // A drum roll that quickens and grows.
            Self::Call => (0..10_u8).fold(track, |track, beat| {
                let along = f32::from(beat) / 10.0;
                track.tone(
                    voice(0.85 * along * (1.6 - 0.6 * along), 0.11, 0.4 + 0.6 * along),
                    Percussive,
                    170.0,
                    105.0,
                )
            }),
            Self::CallWon => crack(track)
                .horn(voice(0.35, 0.16, 0.6), note(66))
                .horn(voice(0.5, 0.7, 0.6), note(72))
                .chime(voice(0.5, 1.0, 0.5), note(84))
                .reverb(0.9, 0.14),
            Self::CallLost => crack(track)
                .horn(voice(0.35, 0.22, 0.7), note(54))
                .horn(voice(0.56, 0.8, 0.7), note(48))
                .clang(voice(0.56, 0.6, 0.25), 196.0)
                .reverb(0.9, 0.14),
            Self::Shuffle => (0..12_u8).fold(track, |track, card| {
                let pitch = 2000.0 + 130.0 * f32::from(card);
                track.noise_sweep(
                    voice(0.036 * f32::from(card), 0.05, 1.0),
                    Percussive,
                    pitch,
                    pitch,
                )
            }),
            Self::TurnStart => chimes(track, &[69, 74], 0.16, 1.3)
                .horn(voice(0.1, 0.7, 0.35), note(62))
                .reverb(1.0, 0.14),
            Self::TurnEnd => track
                .clang(voice(0.0, 0.08, 0.4), 980.0)
                .tone(voice(0.06, 0.16, 1.0), Percussive, 260.0, 170.0)
                .pluck(voice(0.06, 0.5, 0.7), note(57)),
            Self::Tick => track.clang(voice(0.0, 0.05, 1.0), 1900.0),
            Self::Chat => chimes(track, &[84, 88], 0.07, 0.22),
            Self::OpponentJoined => chimes(track, &[74, 78, 81, 86], 0.14, 1.1).reverb(1.0, 0.14),
            Self::Victory => fanfare(track, &[62, 66, 69], 0.17, &[50, 62, 66, 69, 74])
                .chime(voice(0.6, 1.8, 0.8), note(86))
                .reverb(1.3, 0.14),
            Self::Defeat => fanfare(track, &[57, 53, 52], 0.4, &[38, 45, 50, 53])
                .tone(voice(1.2, 1.0, 1.5), Percussive, 80.0, 40.0)
                .reverb(1.3, 0.14),
            // Open fifths, neither major nor minor.
            Self::Stalemate => fanfare(track, &[60, 60], 0.3, &[48, 55, 60, 67]).reverb(1.3, 0.14),
        }
    }
}

/// Thick wax that snaps.
fn crack(track: &mut Track) -> &mut Track {
    track.crackle(voice(0.0, 0.16, 2.4), 14, 1700.0).tone(
        voice(0.0, 0.1, 0.8),
        Percussive,
        420.0,
        140.0,
    )
}

/// Bells, `gap` seconds apart, that each ring for `ring` seconds.
fn chimes<'a>(track: &'a mut Track, notes: &[u8], gap: f32, ring: f32) -> &'a mut Track {
    for (index, pitch) in notes.iter().enumerate() {
        track.chime(voice(index as f32 * gap, ring, 0.6), note(*pitch));
    }
    track
}

/// A horn call, `gap` seconds a note, that ends on a chord.
fn fanfare<'a>(track: &'a mut Track, call: &[u8], gap: f32, chord: &[u8]) -> &'a mut Track {
    for (index, pitch) in call.iter().enumerate() {
        track.horn(voice(index as f32 * gap, gap * 1.5, 0.8), note(*pitch));
    }
    let end = call.len() as f32 * gap;
    for pitch in chord {
        track
            .horn(voice(end - 0.2, 1.5, 0.35), note(*pitch))
            .pluck(voice(end, 2.0, 0.7), note(*pitch));
    }
    track
}
