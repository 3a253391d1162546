// The tune of each floor of the Run. They lie within the range of the prizes' tunes.
import { readTune, type Parts, type Tune } from './notation';

const TIPTOE_THROUGH_THE_SHOP: Tune = {
  tickMs: 95,
  melody: `C5 - A4 - F4 - G#4 A4 | C5 - D5 - C5 -:3 | Bb4 - G4 - E4 - F#4 G4 | Bb4 - C5 - Bb4 -:3 |
           A4 - C5 - F5 - E5 Eb5 | D5 - Bb4 - G4 - E4 - | F4 -:3 F5`,
  backing: [
    `F3 -:3 C3 -:3 | F3 -:3 A3 - F3 - | G3 -:3 C3 -:3 | G3 -:3 C3 - E3 - |
     F3 -:3 A3 -:3 | Bb3 -:3 C3 -:3 | F3 -:3 F3`,
  ],
};

/** Swung, with three ticks to each step of the bass. */
const OFFICE_AFTER_HOURS: Tune = {
  tickMs: 100,
  melody: `D4:2 A4 D5:2 F5 E5:3 -:2 C5 | D5:2 A4 -:2 G4 Ab4:2 G4 F4:2 D4 |
           -:2 D5 G5:2 F5 E5:2 D5 Bb4:3 | A4:2 C#5 E5:2 G5 F5:2 C#5 -:2 D5 | E5:6`,
  backing: [
    `D3:3 F3:3 A3:3 C4:3 | B3:3 A3:3 F3:3 F#3:3 | G3:3 Bb3:3 G3:3 G#3:3 | A3:3 G3:3 E3:3 C#3:3 | D3:6`,
    `-:3 F4 -:4 G4 -:3 | -:3 F4 -:4 C4 -:3 | -:3 F4 -:4 D4 -:3 | -:3 E4 -:4 G4 -:3 | F4:6`,
  ],
};

/** The chords climb over a bass that will not move, and the last is left unresolved. */
const PENTHOUSE_AT_MIDNIGHT: Tune = {
  tickMs: 135,
  melody: `G4:3 C5 Eb5:3 D5 | Db5:3 Ab4 F5:4 | Eb5:3 C5 F#5:3 Eb5 | G5:2 Eb5 G5 Ab5:3 F#5 | G5 - G5 - G5:6`,
  backing: [
    `C3:2 C3 C3 C3:2 C3:2 | C3:2 C3 C3 C3:2 C3:2 | C3:2 C3 C3 C3:2 C3:2 | C3:2 Eb3:2 Ab3:4 | G3 - D3 - G3:6`,
    `Eb4:4 G4:4 | F4:4 Ab4:4 | F#4:4 A4:4 | C5:4 C5:4 | B4 - B4 - B4:6`,
    `G3:4 C4:4 | Ab3:4 Db4:4 | A3:4 Eb4:4 | G4:4 Eb4:4 | D4 - D4 - D4:6`,
  ],
};

const FLOOR_TUNES = [TIPTOE_THROUGH_THE_SHOP, OFFICE_AFTER_HOURS, PENTHOUSE_AT_MIDNIGHT];

/** Floors are counted from 1. */
export function floorTuneOf(floor: number): Parts {
  const tune = FLOOR_TUNES[floor - 1];
  if (!tune) throw new Error(`There is no tune for floor ${floor}`);
  return readTune(tune);
}
