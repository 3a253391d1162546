import type { ShelfTitle } from '../../hardware/library';

/** The colours of a cassette's inlay. Each software house had its own. */
interface InlayColours {
  readonly paper: string;
  readonly ink: string;
  /** Behind the motif. */
  readonly panel: string;
  readonly motif: string;
  readonly stripes: readonly string[];
}

export const INLAYS: Record<ShelfTitle['id'], InlayColours> = {
  classic: {
    paper: '#b81d14',
    ink: '#fff',
    panel: '#15151a',
    motif: '#f2c418',
    stripes: ['#f2c418', '#2fa644', '#1b9fd8'],
  },
  daily: {
    paper: '#eec624',
    ink: '#17161a',
    panel: '#c8321a',
    motif: '#ffe25a',
    stripes: ['#f08a24', '#c8321a', '#17161a'],
  },
  course: {
    paper: '#14692f',
    ink: '#fff',
    panel: '#ece6d0',
    motif: '#123a1e',
    stripes: ['#8fd47c', '#f2c418', '#ece6d0'],
  },
  run: {
    paper: '#17479c',
    ink: '#fff',
    panel: '#0c1230',
    motif: '#7cdcf8',
    stripes: ['#1b9fd8', '#7cdcf8', '#fff'],
  },
  duel: {
    paper: '#6e1c74',
    ink: '#ffe25a',
    panel: '#1c0c22',
    motif: '#f4f1e8',
    stripes: ['#e8483a', '#f08a24', '#ffe25a'],
  },
  // A blank tape, filled in with a blue ballpoint.
  scores: { paper: '#e9e4d2', ink: '#1d2f8f', panel: '#e08420', motif: '#2a1204', stripes: [] },
};
