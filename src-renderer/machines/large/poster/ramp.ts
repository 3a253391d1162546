// A ramp is a run of colours from dark to light. A scene names them, and each machine says what they are.

export const RAMP_NAMES = [
  'black',
  'night',
  'sea',
  'day',
  'dusk',
  'dawn',
  'snow',
  'stone',
  'steel',
  'gold',
  'sand',
  'ruby',
  'fire',
  'amethyst',
  'lapis',
  'tile',
  'wood',
  'haze',
  'leaf',
  'meadow',
] as const;

export type RampName = (typeof RAMP_NAMES)[number];

/** Each ramp's colours: RGB on the Atari, and ink numbers on the Spectrum. */
export type Ramps = Readonly<Record<RampName, readonly number[]>>;
