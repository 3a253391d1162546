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
  // For small things, which dither would blur: the Spectrum shows these plain from 0.5 up.
  'scarlet',
  'lemon',
  'emerald',
  'aqua',
  'cobalt',
  'orchid',
  'chalk',
  'cream',
  'ivory',
  'skin',
  'feather',
  'timber',
  'hair',
  // Lights and skies.
  'morning',
  'sun',
  'sky',
  'flash',
  // Shading that only the Atari has colours for. These are black on the Spectrum.
  'gloom',
  'soot',
  'slate',
  'glint',
] as const;

export type RampName = (typeof RAMP_NAMES)[number];

/** Each ramp's colours: RGB on the Atari, and ink numbers on the Spectrum. */
export type Ramps = Readonly<Record<RampName, readonly number[]>>;
