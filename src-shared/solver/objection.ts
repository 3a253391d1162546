// Why an answer was turned down.
import { keptAlive } from '../engine/adversary';
import type { Code } from '../engine/code';
import { contradictedRow, type Evidence } from '../engine/fitting';
import { scoreGuess } from '../engine/score';
import { isIn } from '../reasoning/facts';
import type { Sentence } from '../reasoning/sentence';
import { remark, supposal } from '../reasoning/thought';
import { restingOnRowsFrom } from '../reasoning/truth';
import type { Objection } from './hint-kinds';
import { guessThatCorners } from './losses';
import { sortingBy, sortingOfRow, sortingSentence } from './piles';
import { latestPosition, positionsOf } from './position';

export type WrongAnswer =
  | { readonly kind: 'guess'; readonly code: Code }
  /** With no slot, the symbol was struck from the whole code. */
  | { readonly kind: 'strike'; readonly symbol: number; readonly slot?: number };

function toStrike(evidence: Evidence, symbol: number, slot: number | undefined): Objection {
  const { space, secrets } = latestPosition(evidence);
  const keepsIt = (code: Code): boolean =>
    slot === undefined ? code.includes(symbol) : code[slot] === symbol;
  const code = Array.from(secrets, (secret) => space.codeOf(secret)).find(keepsIt)!;
  const stillOpen: Sentence =
    slot === undefined
      ? { say: 'still-possible', symbol }
      : { say: 'still-open', symbol, slots: [slot] };
  const thoughts = [remark([stillOpen]), supposal({ say: 'could-be-code', code }, code.map(isIn))];
  return { kind: 'objection', name: 'Still open', thoughts };
}

/** The code is tried against a row that it breaks. */
function toCode({ rows }: Evidence, code: Code): Objection {
  const row = contradictedRow(rows, code);
  const { guess, exact, near } = rows[row]!;
  const thoughts = [
    supposal({ say: 'if-code-were', code }, code.map(isIn)),
    remark(
      [
        { say: 'row-would-get', row, score: scoreGuess(code, guess) },
        { say: 'but-row-got', row, mark: 'any', score: { exact, near } },
      ],
      [{ say: 'not-the-code' }],
    ),
  ];
  return { kind: 'objection', name: 'Not that', thoughts };
}

function toQuestion(evidence: Evidence, guess: Code): Objection {
  const { space, secrets } = latestPosition(evidence);
  const alike = keptAlive(space, space.valueOf(guess), secrets)!;
  const codes = Array.from(alike.slice(0, 2), (secret) => space.codeOf(secret));
  const score = scoreGuess(codes[0]!, guess);
  const sorting = { ...sortingBy(evidence, guess), picked: score };
  const sentences: Sentence[] = [
    { say: 'you-tried', code: sorting.guess },
    sortingSentence(sorting),
    { say: 'share-a-pile', codes, score },
    { say: 'cannot-tell-apart' },
  ];
  return { kind: 'objection', name: 'Not certain', thoughts: [remark(sentences)], sorting };
}

/** Null while par can still be reached. */
export function parLost(evidence: Evidence): Objection | null {
  const { rules, rows, given = 0 } = evidence;
  const afterEachMove = positionsOf(evidence).slice(given + 1);
  const move = afterEachMove.findIndex((left) => guessThatCorners(left) === null);
  if (move < 0) return null;
  const { secrets, triesLeft } = afterEachMove[move]!;
  const row = given + move;
  const sorting = sortingOfRow(evidence, row);
  const sentences: Sentence[] = [
    { say: 'you-tried-in-row', row, code: sorting.guess },
    sortingSentence(sorting),
    { say: 'left-codes', count: secrets.length },
    { say: 'too-many-to-corner', tries: triesLeft },
    { say: 'back-at-row', row },
  ];
  return {
    kind: 'objection',
    name: 'Too many left',
    thoughts: [remark(sentences)],
    sorting,
    rewind: { keptMoves: move, withdrawn: restingOnRowsFrom(rules, rows, row) },
  };
}

export function objectionTo(evidence: Evidence, answer: WrongAnswer): Objection {
  if (answer.kind === 'strike') return toStrike(evidence, answer.symbol, answer.slot);
  if (latestPosition(evidence).secrets.length === 1) return toCode(evidence, answer.code);
  return parLost(evidence) ?? toQuestion(evidence, answer.code);
}
