// Why an answer was turned down.
import { keptAlive } from '../engine/adversary';
import type { Code } from '../engine/code';
import { contradictedRow, type Evidence } from '../engine/fitting';
import { scoreGuess, type Score } from '../engine/score';
import { factsBetween, isTrueOf, noFacts, type Fact, type Facts } from '../reasoning/facts';
import { factWords, numberWord, rowList, slotList } from '../reasoning/phrases';
import { proofOf, rowsCitedBy } from '../reasoning/proof';
import { caseOf, TECHNIQUES } from '../reasoning/steps';
import type { Technique, TechniqueId } from '../reasoning/technique';
import { restingOnRowsFrom } from '../reasoning/truth';
import { codeText, EXACT, NEAR, symbolText } from '../signs';
import { withCommas } from '../words';
import type { Objection, TaughtEvidence } from './hint-kinds';
import { guessThatCorners } from './losses';
import { latestPosition, positionsOf } from './position';

export type WrongAnswer =
  | { readonly kind: 'guess'; readonly code: Code }
  /** With no slot, the symbol was struck from the whole code. */
  | { readonly kind: 'strike'; readonly symbol: number; readonly slot?: number };

export const techniquesAmong = (ids: readonly TechniqueId[]): Technique[] =>
  TECHNIQUES.filter(({ id }) => ids.includes(id));

/** In characters. A longer reason would leave no room to say which guess it is against. */
const LONGEST_STEP = 200;

const objection = (name: string, words: string, more: Partial<Objection> = {}): Objection => ({
  kind: 'objection',
  name,
  words,
  rows: [],
  facts: [],
  ...more,
});

const marksText = ({ exact, near }: Score): string =>
  EXACT.repeat(exact) + NEAR.repeat(near) || 'no marks';

function toStrike(evidence: Evidence, symbol: number, slot: number | undefined): Objection {
  const { space, secrets } = latestPosition(evidence);
  const keepsIt = (code: Code): boolean =>
    slot === undefined ? code.includes(symbol) : code[slot] === symbol;
  const witness = Array.from(secrets, (secret) => space.codeOf(secret)).find(keepsIt)!;
  const where = slot === undefined ? 'the code' : slotList([slot]);
  const rows = evidence.rows.length > 1 ? 'every row' : 'the row';
  return objection(
    'Still open',
    `${symbolText(symbol)} can still be in ${where}. The code might be ${codeText(witness)}, which fits ${rows}.`,
    { facts: [{ kind: 'in', symbol, slot: slot ?? witness.indexOf(symbol) }] },
  );
}

/** One step of the reasoner, if that is enough. Otherwise the row that the code breaks, and a fact that it missed. */
function toCode({ rules, rows, teaching }: TaughtEvidence, code: Code): Objection {
  const start = noFacts(rules);
  const missedIn = (known: Facts): Fact | undefined =>
    factsBetween(start, known).find((fact) => !isTrueOf(code, fact));
  const aCase = caseOf(rules, rows, techniquesAmong(teaching.techniques));
  const proof = proofOf(aCase, start, (known) => missedIn(known) !== undefined) ?? [];
  const last = proof.at(-1);
  if (last && proof.length === 1 && last.words.length <= LONGEST_STEP)
    return objection('Not that', `It cannot be ${codeText(code)}. ${last.words}`, {
      rows: last.rows,
      facts: last.facts,
    });

  const broken = contradictedRow(rows, code);
  const row = rows[broken]!;
  const missed = last?.facts.find((fact) => !isTrueOf(code, fact));
  const marks = `${marksText(scoreGuess(code, row.guess))}, not ${marksText(row)}`;
  const proven = missed
    ? ` From ${rowList(rowsCitedBy(proof))} you can work out that ${factWords(start, [missed])}.`
    : '';
  return objection(
    'Not that',
    `If the code were ${codeText(code)}, ${rowList([broken])} would have earned ${marks}.${proven}`,
    { rows: [broken], facts: missed ? [missed] : [] },
  );
}

function toQuestion(evidence: Evidence, guess: Code): Objection {
  const { space, secrets } = latestPosition(evidence);
  const [one, other] = Array.from(keptAlive(space, space.valueOf(guess), secrets)!, (secret) =>
    space.codeOf(secret),
  );
  const marks = marksText(scoreGuess(one!, guess));
  return objection(
    'Not certain',
    `${codeText(one!)} and ${codeText(other!)} both fit. Each would answer ${codeText(guess)} with ${marks}, so you could not tell which is the code.`,
  );
}

/** Null while par can still be reached. */
export function parLost(evidence: Evidence): Objection | null {
  const { rules, rows, given = 0 } = evidence;

  const afterEachMove = positionsOf(evidence).slice(given + 1);
  const move = afterEachMove.findIndex((left) => guessThatCorners(left) === null);
  if (move < 0) return null;
  const codes = withCommas(afterEachMove[move]!.secrets.length);
  const left = afterEachMove[move]!.triesLeft;
  const why =
    left === 2
      ? 'no guess tells them all apart'
      : `${numberWord(left)} guesses cannot corner the code`;
  const index = given + move;
  return objection(
    'Too many left',
    `Your ${codeText(rows[index]!.guess)} left ${codes} codes, and ${why}. You are back at ${rowList([index])}, to try another guess there.`,
    { rewind: { keptMoves: move, withdrawn: restingOnRowsFrom(rules, rows, index) } },
  );
}

export function objectionTo(evidence: TaughtEvidence, answer: WrongAnswer): Objection {
  if (answer.kind === 'strike') return toStrike(evidence, answer.symbol, answer.slot);
  if (latestPosition(evidence).secrets.length === 1) return toCode(evidence, answer.code);
  return parLost(evidence) ?? toQuestion(evidence, answer.code);
}
