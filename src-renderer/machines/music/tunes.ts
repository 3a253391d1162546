// The tune of each prize. The Atari's dividers reach down only to C3 and go out of tune
// above A5, so every note lies between the two.
import type { Prize } from '../../model/cue';
import { readTune, type Parts, type Tune } from './notation';

const LIGHTHOUSE_JIG: Tune = {
  tickMs: 150,
  melody: `D4:2 F4 A4:2 A4 | B4 A4 G4 A4:3 | C5:2 A4 G4:2 E4 | G4 F4 E4 C4:3 |
           D4:2 F4 A4:2 D5 | E5 D5 C5 A4:3 | B4 C5 D5 E5:2 C#5 | D5:6`,
  backing: [
    `D3:3 A3:3 | G3:3 D3:3 | F3:3 C3:3 | G3:3 C3:3 | D3:3 F3:3 | C3:3 F3:3 | G3:3 A3:3 | D3:6`,
    `-:2 A3 -:2 F4 | -:2 D4 -:2 F4 | -:2 F4 -:2 C4 | -:2 C4 -:2 G3 |
     -:2 A3 -:2 F4 | -:2 G4 -:2 F4 | G4:3 A4:3 | F#4:6`,
  ],
};

const TIPTOE_PAST_THE_DRAGON: Tune = {
  tickMs: 115,
  melody: `E4 - G4 - B4 - A#4 B4 | G4 - E4 - B3:2 -:2 | E4 - G4 - C5 - B4 C5 | A4 - F#4 - D#4:2 -:2 |
           E4 G4 B4 E5 D#5:2 B4:2 | C5 B4 A4 C5 B4:2 G4:2 | F#4 G4 A4 C5 B4 - D#4 - | E4:2 -:2 E5:3`,
  backing: [
    `E3 - B3 - E3 - B3 - | E3 - G3 - E3 F#3 G3 E3 | C3 - G3 - C3 - G3 - | F#3 - A3 - B3 A3 G3 F#3 |
     E3:2 G3:2 F#3:2 B3:2 | A3:2 E3:2 G3:2 E3:2 | A3:2 F#3:2 B3 - F#3 - | E3:2 -:2 E3:3`,
  ],
};

const WALTZ_OF_THE_MOONS: Tune = {
  tickMs: 160,
  melody: `F4:2 C5:3 B4 | G4:2 D5:3 C5 | A4 C5 E5:2 D5 C5 | B4:2 G4:4 |
           F4 A4 C5:2 F5:2 | G5:3 F5 D5 B4 | C5 D5 E5:2 G4:2 | F5:6`,
  backing: [
    `F3:6 | F3:6 | A3:6 | G3:6 | F3:6 | G3:6 | C3:6 | F3:6`,
    `-:2 A3:2 C4:2 | -:2 B3:2 D4:2 | -:2 C4:2 E4:2 | -:2 B3:2 D4:2 |
     -:2 A3:2 C4:2 | -:2 B3:2 D4:2 | -:2 G3:2 Bb3:2 | A4:6`,
  ],
};

/** Each call is answered upside down, as the lake answers the peaks. */
const MIRROR_SONG: Tune = {
  tickMs: 135,
  melody: `G4 B4 D5:2 E5 D5 G5:2 | G5 E5 C5:2 B4 C5 G4:2 | A4 C5 E5:2 F#5 E5 A5:2 | A5 F#5 D5:2 C5 D5 A4:2 |
           B4 D5 G5:2 E5 C5 G4:2 | A4 B4 C5 E5 D5:2 F#4:2 | G4:6`,
  backing: [
    `G3:4 D3:4 | C3:4 E3:4 | A3:4 E3:4 | D3:4 F#3:4 | G3:4 C3:4 | A3:4 D3:4 | G3:6`,
    `-:2 G4 D4 B3:2 D4:2 | -:2 E4 G4 G4:2 E4:2 | -:2 A4 E4 C4:2 E4:2 | -:2 F#4 A4 A4:2 F#4:2 |
     D4:4 E4:4 | E4:4 C4:4 | B3:6`,
  ],
};

const RIDE_TO_THE_CASTLE: Tune = {
  tickMs: 120,
  melody: `A4:2 A4 A4 E5:2 A4:2 | G4:2 G4 G4 D5:4 | F4:2 F4 G4 A4:2 C5:2 | B4:2 G#4:2 E4:4 |
           A4:2 A4 B4 C5:2 E5:2 | G5:2 F5 E5 D5:4 | F5:2 E5 D5 E5:2 G#4:2 | A4:6`,
  backing: [
    `A3:2 A3 A3 E3:2 A3:2 | G3:2 G3 G3 D3:2 G3:2 | F3:2 F3 F3 C3:2 F3:2 | E3:2 E3 E3 F#3:2 G#3:2 |
     A3:2 A3 A3 E3:2 A3:2 | G3:2 G3 G3 D3:2 G3:2 | D3:2 D3 D3 E3:2 E3:2 | A3:6`,
    `C4:8 | B3:8 | C4:8 | B3:8 | E4:8 | B4:8 | A4:4 B3:4 | C#4:6`,
  ],
};

const SUNRISE_FANFARE: Tune = {
  tickMs: 115,
  melody: `G4 G4 G4 | C5:4 G4 C5 E5:4 C5 E5 | F5:3 E5 D5 C5 D5:3 G4 A4 B4 |
           C5:4 G4 C5 E5:3 D5 E5 G5 | A5:3 G5 F5 E5 G5:4 -:2 |
           C5 Eb5 Ab5:3 - D5 F5 D5 F5 Ab5:2 | G5 E5 C5 E5 G5:2 C5:8`,
  backing: [
    `-:3 | C3:3 G3:3 C3:3 E3:3 | F3:3 D3:3 G3:3 G3:3 | E3:3 C3:3 A3:3 G3:3 | F3:3 D3:3 G3 G3 G3 G3:3 |
     Ab3:3 Eb3:3 Bb3:3 F3:3 | C3:3 G3:3 C3:8`,
    `-:3 | E4:6 G4:6 | A4:6 B4:3 F4:3 | G4:6 C5:6 | C5:6 B4:6 | Ab4:6 Bb4:6 | G4:6 G4:8`,
    `-:3 | G3:6 C4:6 | C4:6 D4:6 | C4:6 E4:6 | F4:6 D4:6 | Eb4:6 F4:6 | E4:6 E4:8`,
  ],
};

/** The backing ticks and tocks, the spring winds up by semitones, and the clock strikes three. */
const CLOCKWORK_MARCH: Tune = {
  tickMs: 112,
  melody: `D5 - A4 - D5 - A4 - | D5 E5 F5 D5 E5 - A4 - | E5 - A4 - E5 - A4 - | E5 F5 G5 E5 F5 - D5 - |
           G5:3 F5 D5 - Bb4 - | F5:3 E5 D5 - A4 - | Bb4 B4 C5 C#5 D5 D#5 E5 - | A5 G5 F5 E5 A4 - C#5 - |
           D5:3 - D5:3 - D5:8`,
  backing: [
    `D3 -:3 A3 -:3 | D3 -:3 C#3 -:3 | C#3 -:3 A3 -:3 | A3 -:3 D3 -:3 |
     G3:2 -:2 Bb3:2 -:2 | A3:2 -:2 F3:2 -:2 | G3:2 -:2 G#3:2 -:2 | A3:2 -:2 E3 - A3 - |
     D3:3 - D3:3 - D3:8`,
    `-:2 F4 -:3 D4 - | -:2 F4 -:3 E4 - | -:2 G4 -:3 E4 - | -:2 G4 -:3 F4 - |
     -:2 G4 -:3 D4 - | -:2 F4 -:3 D4 - | -:2 E4 -:3 E4 - | -:2 A4 -:3 G4 - |
     F#4:3 - F#4:3 - F#4:8`,
    `-:32 | Bb4:4 G4:4 | A4:4 F4:4 | D4:4 B3:4 | C#4:4 E4:4 | A4:3 - A4:3 - A4:8`,
  ],
};

/** It creeps in, in the minor and swung over a walking bass, and struts out in the major. */
const GETAWAY_CAPER: Tune = {
  tickMs: 95,
  melody: `G4 -:2 Bb4 - C5 C#5:2 D5 -:2 Bb4 | G4 -:2 D4 - F4 F#4:2 G4 -:3 |
           C5 -:2 Eb5 - F5 F#5:2 G5 -:2 Eb5 | D5 C#5 D5 E5 D#5 E5 F#5:3 D5 E5 F#5 |
           G5:3 D5:2 B4 D5:2 G5:3 F5 | E5:2 C5 E5:2 G5 A5:3 G5:2 E5 |
           D5:2 G5 -:2 E5 F#5:2 A5 -:2 F#5 | G5 D5 B4 G4:2 D5 G5:6`,
  backing: [
    `G3:2 - D3:2 - G3:2 - D3:2 - | G3:2 - F3:2 - Eb3:2 - D3:2 - |
     C3:2 - Eb3:2 - G3:2 - C3:2 - | D3:3 C#3:3 D3:3 F#3:3 |
     G3:3 B3:3 D3:3 B3:3 | C3:3 E3:3 C#3:3 E3:3 | D3:3 E3:3 D3:3 F#3:3 | G3:3 D3:3 G3:6`,
    `-:3 Bb3 -:5 Bb3 -:2 | -:3 Bb3 -:5 C4 -:2 | -:3 G4 -:5 G4 -:2 | F#4:3 G4:3 A4:6 |
     B4:3 G4:3 B4:6 | G4:6 A4:6 | B4:3 -:2 G4 A4:2 C5 -:2 C5 | B4 -:2 B3:3 B4:6`,
    `-:48 | D4:6 G4:3 F4:3 | E4:6 G4:6 | G4:3 -:3 F#4:3 -:3 | D4:6 D4:6`,
  ],
};

/** Three bugle calls, each from a step higher in the chord, as up the steps of the podium. */
const VICTORY_FANFARE: Tune = {
  tickMs: 110,
  melody: `F4:2 C4 F4 A4:3 F4 C5:4 | A4:2 F4 A4 C5:3 A4 D5:4 | C5:2 A4 C5 F5:3 E5 D5:2 F5:2 |
           G5:3 F5 E5 D5 C5:2 D5 E5 G5:2 | F5:2 C5 F5 F5:8`,
  backing: [
    `F3:4 C3:4 F3:2 E3:2 | D3:4 F3:4 Bb3:2 G3:2 | A3:4 F3:4 Bb3:4 | G3:4 C3:4 E3:2 C3:2 | F3:2 C3:2 F3:8`,
    `A3:4 F4:4 A4:2 G4:2 | F4:4 A4:4 Bb4:4 | A4:4 C5:4 Bb4:4 | Bb4:4 G4:4 Bb4:4 | A4:2 A4 A4 A4:8`,
    `-:4 C4:4 C4:4 | D4:4 C4:4 F4:4 | F4:4 A4:4 F4:4 | D4:4 E4:4 G4:4 | C4:4 C4:8`,
  ],
};

/** In the order of the tapes. */
const TAPE_TUNES = [
  LIGHTHOUSE_JIG,
  TIPTOE_PAST_THE_DRAGON,
  WALTZ_OF_THE_MOONS,
  MIRROR_SONG,
  RIDE_TO_THE_CASTLE,
  SUNRISE_FANFARE,
  CLOCKWORK_MARCH,
];

const FINALE_TUNES = { vault: GETAWAY_CAPER, podium: VICTORY_FANFARE };

export function tuneOf(prize: Prize): Parts {
  const tune = typeof prize === 'number' ? TAPE_TUNES[prize - 1] : FINALE_TUNES[prize];
  if (!tune) throw new Error(`There is no tune for tape ${prize}`);
  return readTune(tune);
}
