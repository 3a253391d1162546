// The three robots: Rusty is a cheerful wreck, Gears an engineer, and Oracle a seer.
import type { Strength } from '../../engine/board';
import type { Count } from '../grammar';
import { formFor, number } from './grammar';

export const rivals = {
  /** Each has room for about 9 characters. */
  names: { simple: 'Rusty', clever: 'Gears', perfect: 'Oracle' } satisfies Record<Strength, string>,
  /** Under the number of codes that the robot has yet to rule out. */
  suspects: ({ count }: Count) => formFor(count, { one: 'suspect', other: 'suspects' }),
  /** In its place, where there is room for only 6 characters. */
  suspectsInBrief: 'left',
  suspectsLeft: ({ count }: Count) => `${number(count)} left`,
  /**
   * A speech bubble holds about 24 characters, in words of up to 9. From `opening` to `clash` the robot is
   * guessing, from `waiting` to `worried` the player has the turn, and the rest are about the score.
   */
  remarks: {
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
  },
};
