import { NEUTRAL_LEVEL, type Preferences, type Preset } from '../../src-shared/profile/settings';

export type Signal = 'pal' | 'ntsc';

export const GAMMA = 2.2;

/** How much of each effect the tube shows. Zero is none. */
export interface Look {
  /** No tube at all: whole, square-edged pixels in their exact colours. */
  readonly sharp: boolean;
  readonly curvature: number;
  readonly scanlines: number;
  readonly mask: number;
  readonly glow: number;
  /** How far brightness (`softness`) and colour (`bleed`) smear along a line, in the machine's pixels. */
  readonly softness: number;
  readonly bleed: number;
  /** How far the red and blue guns miss at the picture's edge, in the machine's pixels. */
  readonly misconvergence: number;
  /** The time in which the phosphor fades to 1/e. */
  readonly persistenceMs: number;
  readonly vignette: number;
  /** The room, reflected in the glass. */
  readonly glare: number;
}

const NONE: Look = {
  sharp: false,
  curvature: 0,
  scanlines: 0,
  mask: 0,
  glow: 0,
  softness: 0,
  bleed: 0,
  misconvergence: 0,
  persistenceMs: 0,
  vignette: 0,
  glare: 0,
};

// prettier-ignore
const LOOKS: Record<Preset, Look> = {
  off: { ...NONE, sharp: true },
  monitor: { ...NONE, curvature: 0.025, scanlines: 0.95, mask: 0.12, glow: 0.07, softness: 0.2, vignette: 0.15, glare: 0.6 },
  television: { ...NONE, curvature: 0.055, scanlines: 0.85, mask: 0.14, glow: 0.15, softness: 0.3, bleed: 0.7, persistenceMs: 12, vignette: 0.35, glare: 1 },
  worn: { ...NONE, curvature: 0.085, scanlines: 0.7, mask: 0.22, glow: 0.28, softness: 0.4, bleed: 1.1, misconvergence: 0.55, persistenceMs: 28, vignette: 0.6, glare: 1.5 },
};

export function lookOf(preferences: Preferences, calm: boolean): Look {
  const preset = LOOKS[preferences.preset];
  if (preset.sharp) return preset;
  const adjusted = (name: 'curvature' | 'scanlines' | 'glow'): number =>
    (preset[name] * preferences[name]) / NEUTRAL_LEVEL;
  if (preferences.highContrast) return { ...NONE, curvature: adjusted('curvature') };
  return {
    ...preset,
    curvature: adjusted('curvature'),
    scanlines: adjusted('scanlines'),
    glow: adjusted('glow'),
    persistenceMs: calm ? 0 : preset.persistenceMs,
  };
}
