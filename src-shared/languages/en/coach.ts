// The coach's page, and what stands round a hint. The hints' own sentences are in `sentences/`.
import { TECHNIQUE_NAMES, type TechniqueId } from '../../reasoning/technique';
import { ADVICE_NAMES, type AdviceId, type Hint } from '../../solver/hint-kinds';
import type { Count } from '../grammar';
import { counted, formFor, number } from './grammar';

export const coach = {
  title: 'Coach',
  /** A hint's heading, of about 16 letters. In English they are the names that scripts read. */
  techniques: { ...TECHNIQUE_NAMES, search: 'Search' } as Readonly<Record<TechniqueId, string>>,
  /** The heading of a hint that proves nothing. */
  advice: ADVICE_NAMES as Readonly<Record<AdviceId, string>>,
  /** The hint button, of about 7 letters. */
  hint: 'Hint',
  nextHint: 'Next',
  /** What that button does while a hint shows. */
  takeUp: {
    proof: 'Answer',
    'wrong-note': 'Mend it',
    guess: 'Use it',
    objection: 'Hint',
  } satisfies Record<Hint['kind'], string>,
  /** Stands for a conclusion that the player is left to draw. */
  yourConclusion: 'So...?',
  sentenceOf: ({ place, count }: Count & { place: number }) => `${place} of ${count}`,
  takingBack: 'Take back',
  fittingTitle: 'Codes that fit',
  stillFit: ({ count, total }: Count & { total: number }) =>
    formFor(count, {
      one: `${number(count)} of the ${number(total)} codes still fits.`,
      other: `${number(count)} of the ${number(total)} codes still fit.`,
    }),
  /** These three are captions of one short line. */
  suspects: ({ count }: Count) => counted(count, { one: 'suspect', other: 'suspects' }),
  onePile: ({ count }: Count) => `1 pile of ${number(count)}`,
  piles: ({ count, largest }: Count & { largest: number }) =>
    `${count} piles, largest ${number(largest)}`,
};
