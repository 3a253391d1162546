// What the three robots say: Rusty is a cheerful wreck, Gears an engineer, and Oracle a seer.
import type { Strength } from '../../src-shared/engine/board';
import type { Face, RivalMood } from './rival-view';

const MOODS_IN = {
  // While it guesses.
  opening: 'thinking',
  narrowing: 'thinking',
  stuck: 'stumped',
  sure: 'confident',
  cracked: 'gloating',
  clash: 'stumped',
  // While the player does.
  waiting: 'thinking',
  daring: 'confident',
  worried: 'stumped',
  // Of the score.
  unmoved: 'thinking',
  ahead: 'gloating',
  level: 'confident',
  behind: 'beaten',
  won: 'gloating',
  lost: 'beaten',
} as const satisfies Record<string, RivalMood>;

export type Situation = keyof typeof MOODS_IN;
export const SITUATIONS = Object.keys(MOODS_IN) as readonly Situation[];

/** A speech bubble holds about 24 characters, in words of up to 9. */
const LINES: Record<Strength, Record<Situation, string>> = {
  simple: {
    opening: 'Eeny, meeny...',
    narrowing: 'Clank. Um. This one?',
    stuck: 'My head rattles.',
    sure: 'Ooh! Ooh! I know!',
    cracked: 'I did it? I did it!',
    clash: 'Ow. That hurts.',
    waiting: 'Not a hard one, please.',
    daring: 'I hid it really well!',
    worried: 'Uh-oh. Creak.',
    unmoved: 'Oh well.',
    ahead: 'Look, Mum! Winning!',
    level: 'Snap!',
    behind: 'I need oil.',
    won: 'Not bad for a tin can!',
    lost: 'Back to the scrap heap.',
  },
  clever: {
    opening: 'Engaging gears.',
    narrowing: 'Tick. Tock. Sorting.',
    stuck: 'A spanner in the works.',
    sure: 'It all clicks.',
    cracked: 'Like clockwork.',
    clash: 'Does not compute.',
    waiting: 'Awaiting input.',
    daring: 'Your move, human.',
    worried: 'Pressure rising!',
    unmoved: 'Result noted.',
    ahead: 'All to plan.',
    level: 'Perfect balance.',
    behind: 'I slipped a cog.',
    won: 'Precision wins.',
    lost: 'Total... gear... failure.',
  },
  perfect: {
    opening: 'The mists gather.',
    narrowing: 'The mists part.',
    stuck: 'All is cloudy.',
    sure: 'I see it now.',
    cracked: 'As I foretold.',
    clash: 'One of these lies.',
    waiting: 'Choose. I will know.',
    daring: 'Seek, mortal.',
    worried: 'A dark omen...',
    unmoved: 'So be it.',
    ahead: 'The stars are mine.',
    level: 'Fate hangs in the air.',
    behind: 'The stars have lied.',
    won: 'It was written.',
    lost: 'I did not foresee this.',
  },
};

export const remarkOf = (sitter: Strength, situation: Situation): { face: Face; line: string } => ({
  face: { sitter, mood: MOODS_IN[situation] },
  line: LINES[sitter][situation],
});
