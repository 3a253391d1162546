// Each kind of refusal, in each of its forms, with its longest arguments.
import { refusals } from '../languages/en/refusals';
import { range } from '../numbers';
import type { Refusal, RefusalFacts } from '../refusals';

const TYPED = ['game-code', 'run-seed'] as const;

const EXAMPLES: { readonly [Kind in keyof RefusalFacts]: readonly RefusalFacts[Kind][] } = {
  'row-not-full': [{ pegs: 4 }, { pegs: 6 }],
  'too-few-symbols': [{ pegs: 4 }, { pegs: 6 }],
  'no-such-symbol': [{ symbols: 2 }, { symbols: 10 }],
  'marks-clash': [{ rowIndex: 1 }, { rowIndex: 18 }],
  'does-not-fit': [{ rows: [18] }, { rows: range(11) }],
  'too-many-changes': [{ changes: 4, most: 2 }],
  'impossible-marks': [{ exact: 5, near: 1 }],
  'rule-out-of-range': (['pegs', 'symbols', 'tries'] as const).map((rule) => ({
    rule,
    least: 4,
    most: 20,
  })),
  'stray-character': TYPED.map((code) => ({ code, character: 'U' })),
  'wrong-length': TYPED.map((code) => ({ code, length: 11, allowed: [6, 7, 10, 12] })),
};

export const EVERY_REFUSAL = Object.keys(refusals).flatMap((kind) =>
  (kind in EXAMPLES ? EXAMPLES[kind as keyof RefusalFacts] : [{}]).map(
    (facts) => ({ kind, ...facts }) as Refusal,
  ),
);
