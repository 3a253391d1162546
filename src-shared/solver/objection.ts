// Why an answer was turned down.
import { keptAlive } from '../engine/adversary';
import { marksFor } from '../engine/board';
import { sameCode, type Code } from '../engine/code';
import {
  evidenceBefore,
  fittingCodes,
  rowsAgainst,
  unmarkedGuess,
  type Evidence,
} from '../engine/fitting';
import { lockProblem } from '../engine/moves';
import { marksOfRow } from '../engine/score';
import { spaceOf } from '../engine/space';
import { range } from '../numbers';
import { isIn } from '../reasoning/facts';
import type { Sentence } from '../reasoning/sentence';
import { remark, supposal } from '../reasoning/thought';
import { restingOnRowsFrom } from '../reasoning/truth';
import { corneringGuess } from './appraisal';
import type { Objection } from './hint-kinds';
import { sortingBy, sortingOfRow, sortingSentence } from './piles';
import { fibsNeededBy } from './wrong-note';

const codesThatFit = (evidence: Evidence): Code[] =>
  Array.from(fittingCodes(evidence), (secret) => spaceOf(evidence.rules).codeOf(secret));

export type WrongAnswer =
  | { readonly kind: 'guess'; readonly code: Code }
  /** With no slot, the symbol was struck from the whole code. */
  | { readonly kind: 'strike'; readonly symbol: number; readonly slot?: number };

function toStrike(evidence: Evidence, symbol: number, slot: number | undefined): Objection {
  const keepsIt = (code: Code): boolean =>
    slot === undefined ? code.includes(symbol) : code[slot] === symbol;
  const code = codesThatFit(evidence).find(keepsIt)!;
  const stillOpen: Sentence =
    slot === undefined
      ? { say: 'still-possible', symbol }
      : { say: 'still-open', symbol, slots: [slot] };
  const fibs = fibsNeededBy(evidence, code);
  const thoughts = [
    remark([stillOpen]),
    supposal({ say: 'could-be-code', code }, code.map(isIn)),
    ...(fibs.length > 0 ? [remark(fibs)] : []),
  ];
  return { kind: 'objection', id: 'still-open', thoughts };
}

/** The code is tried against the rows that it breaks. */
function toCode({ rules, rows }: Evidence, code: Code): Objection {
  const against = rowsAgainst(rules, rows, code);
  const [first = 0] = against;
  const broken = against.flatMap((row): Sentence[] => [
    { say: 'row-would-get', row, marks: marksFor(rules, code, rows[row]!.guess) },
    { say: 'but-row-got', row, mark: 'any', marks: marksOfRow(rows[row]!) },
  ]);
  const because: Sentence[] = sameCode(rows[first]!.guess, code)
    ? [{ say: 'did-not-win', row: first }]
    : [...broken, ...(against.length > 1 ? [{ say: 'two-false', rows: against } as const] : [])];
  const thoughts = [
    supposal({ say: 'if-code-were', code }, code.map(isIn)),
    remark(because, [{ say: 'not-the-code' }]),
  ];
  return { kind: 'objection', id: 'not-that', thoughts };
}

/** The code is known by the last guess, but cannot be played then. */
function toStep(guess: Code): Objection {
  const sentences: Sentence[] = [{ say: 'you-tried', code: guess }, { say: 'leaves-code-too-far' }];
  return { kind: 'objection', id: 'too-far', thoughts: [remark(sentences)] };
}

function toQuestion(evidence: Evidence, guess: Code): Objection {
  const { rules, rows } = evidence;
  const asked = unmarkedGuess(rows) ?? guess;
  const codes = Array.from(keptAlive(evidence, guess).slice(0, 2), (secret) =>
    spaceOf(rules).codeOf(secret),
  );
  if (codes.length === 1) return toStep(guess);
  const marks = marksFor(rules, codes[0]!, asked);
  const sorting = { ...sortingBy(evidence, asked), picked: marks };
  const sentences: Sentence[] = [
    asked === guess
      ? { say: 'you-tried', code: guess }
      : { say: 'you-tried-in-row', row: rows.length - 1, code: asked },
    sortingSentence(sorting),
    { say: 'share-a-pile', codes, marks },
    { say: 'cannot-tell-apart' },
  ];
  return { kind: 'objection', id: 'not-certain', thoughts: [remark(sentences)], sorting };
}

/** Null while par can still be reached. */
export function parLost(evidence: Evidence): Objection | null {
  const { rules, rows, given = 0 } = evidence;
  const move = range(rows.length - given).findIndex(
    (each) => corneringGuess(evidenceBefore(evidence, given + each + 1)) === null,
  );
  if (move < 0) return null;
  const row = given + move;
  const after = evidenceBefore(evidence, row + 1);
  const sorting = sortingOfRow(after, row);
  const tries = rules.tries - row - 1;
  const trouble: Sentence[] = sorting.picked
    ? [
        { say: 'left-codes', count: fittingCodes(after).length },
        { say: 'too-many-to-corner', tries },
      ]
    : [{ say: 'piles-too-large' }];
  const sentences: Sentence[] = [
    { say: 'you-tried-in-row', row, code: sorting.guess },
    sortingSentence(sorting),
    ...trouble,
    { say: 'back-at-row', row },
  ];
  return {
    kind: 'objection',
    id: 'too-many-left',
    thoughts: [remark(sentences)],
    sorting,
    rewind: { keptMoves: move, withdrawn: restingOnRowsFrom(rules, rows, row, given) },
  };
}

export function objectionTo(evidence: Evidence, answer: WrongAnswer): Objection {
  if (answer.kind === 'strike') return toStrike(evidence, answer.symbol, answer.slot);
  const [code, another] = codesThatFit(evidence);
  if (code && !another && !lockProblem(evidence.rules, evidence.rows, code))
    return toCode(evidence, answer.code);
  return parLost(evidence) ?? toQuestion(evidence, answer.code);
}
