import type { ShelfTitle } from '../../hardware/library';

/** The colours of a cassette's inlay. Each software house had its own. */
interface InlayColours {
  readonly paper: string;
  readonly ink: string;
  readonly stripes: readonly [string, string, string];
}

/** The inlay of a blank tape, filled in with a blue ballpoint. */
const HOME_MADE: InlayColours = {
  paper: '#e9e4d2',
  ink: '#1d2f8f',
  stripes: ['#d8781c', '#d8781c', '#d8781c'],
};

const PUBLISHED: readonly InlayColours[] = [
  { paper: '#b81d14', ink: '#fff', stripes: ['#f2c418', '#2fa644', '#1b9fd8'] },
  { paper: '#e8c020', ink: '#17161a', stripes: ['#17161a', '#b81d14', '#17161a'] },
  { paper: '#17479c', ink: '#fff', stripes: ['#fff', '#6cc8ee', '#1b9fd8'] },
  { paper: '#15151a', ink: '#6fe07c', stripes: ['#d8281e', '#f2c418', '#2fa644'] },
  { paper: '#c9ccd0', ink: '#17161a', stripes: ['#b81d14', '#17479c', '#b81d14'] },
  { paper: '#6e1c74', ink: '#ffe25a', stripes: ['#ffe25a', '#f08a24', '#e8483a'] },
  { paper: '#14692f', ink: '#fff', stripes: ['#fff', '#f2c418', '#fff'] },
  { paper: '#e8781c', ink: '#17161a', stripes: ['#fff', '#17161a', '#fff'] },
  { paper: '#15151a', ink: '#6cd8f4', stripes: ['#c838c0', '#7a58e0', '#1b9fd8'] },
  { paper: '#5cbcd8', ink: '#101c40', stripes: ['#101c40', '#fff', '#101c40'] },
];

export const inlayOf = ({ id, index }: ShelfTitle): InlayColours =>
  id === 'scores' ? HOME_MADE : (PUBLISHED[index % PUBLISHED.length] ?? HOME_MADE);
