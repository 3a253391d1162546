// The one thing to tell a player next, given their notes.
import { symbolsOf, type Code } from '../engine/code';
import type { Evidence } from '../engine/fitting';
import type { Row } from '../engine/score';
import type { Space, Values } from '../engine/space';
import {
  changesGrid,
  holds,
  isPlaced,
  leastOf,
  mostOf,
  noFacts,
  slotsIn,
  symbolsIn,
  withFacts,
  type Facts,
} from '../reasoning/facts';
import { factWords, rowList, slotList, symbolList } from '../reasoning/phrases';
import { proofOf } from '../reasoning/proof';
import { caseOf, type Case, type Step } from '../reasoning/steps';
import { TECHNIQUE_NAMES } from '../reasoning/technique';
import { factsOfCodes } from '../reasoning/truth';
import { codeText, symbolText } from '../signs';
import { withCommas } from '../words';
import type { Hint, NotedEvidence, TaughtEvidence } from './hint-kinds';
import { EXACT_BUDGET, type OnProgress } from './judges';
import { parLost, techniquesAmong } from './objection';
import { latestPosition, type Position } from './position';
import { bestGuess, type Suggestion } from './suggestion';
import { wrongNote } from './wrong-note';

/** What its marks would tell for sure, whichever they were. */
function settledBy(space: Space, secrets: Values, groups: readonly Values[]): string | null {
  const before = factsOfCodes(space, secrets);
  const outcomes = groups.map((group) => factsOfCodes(space, group));
  const firstSettled = (
    options: readonly number[],
    isSettled: (facts: Facts, option: number) => boolean,
  ): number | undefined =>
    options.find(
      (option) => !isSettled(before, option) && outcomes.every((facts) => isSettled(facts, option)),
    );

  const slot = firstSettled(slotsIn(before), (facts, each) =>
    symbolsIn(facts).some((symbol) => isPlaced(facts, symbol, each)),
  );
  if (slot !== undefined) return `what is in ${slotList([slot])}`;
  const symbol = firstSettled(
    symbolsIn(before),
    (facts, each) => leastOf(facts, each) > 0 || mostOf(facts, each) === 0,
  );
  return symbol === undefined ? null : `whether the code has any ${symbolText(symbol)}`;
}

function whatItFinds({ space, secrets }: Position, rows: readonly Row[], guess: Code): string {
  const groups = space.split(space.valueOf(guess), secrets);
  const worst = Math.max(...groups.map(({ length }) => length));
  const codes = `the ${withCommas(secrets.length)} codes that fit`;
  if (worst === 1) return `Its marks will tell which of ${codes} is the one.`;

  const narrowing = `will leave at most ${withCommas(worst)} of ${codes}`;
  const settled = settledBy(space, secrets, groups);
  if (settled) return `Its marks will tell ${settled}, and ${narrowing}.`;
  const untried = symbolsOf(space).filter(
    (symbol) => guess.includes(symbol) && !rows.some((row) => row.guess.includes(symbol)),
  );
  return untried.length > 0
    ? `It tries out ${symbolList(untried)}, and ${narrowing}.`
    : `Its marks ${narrowing}.`;
}

function stepHint({ technique, rows, nudge, words, facts, known }: Step, before: Facts): Hint {
  return {
    kind: 'step',
    name: TECHNIQUE_NAMES[technique],
    rows,
    facts,
    known,
    nudge: `Look at ${rows.length > 0 ? rowList(rows) : 'your notes'}. ${nudge}`,
    words,
    outcome: `Your notes now show${facts.some(changesGrid) ? '' : ', under Has,'} that ${factWords(before, facts)}.`,
  };
}

const tryWords = ({ guess, canWin }: Suggestion): string =>
  `Try ${codeText(guess)}${canWin ? '' : ', though it is not the code'}.`;

/** A hint must come at once, so it settles for a good guess sooner than a review does. */
const HINT_BUDGET = EXACT_BUDGET / 4;

function guessHint(evidence: Evidence, onProgress: OnProgress): Hint {
  const suggestion = bestGuess(evidence, onProgress, HINT_BUDGET);
  const { guess, isExact } = suggestion;
  const position = latestPosition(evidence);
  const hint = { kind: 'guess', rows: [], suggestion } as const;
  if (position.secrets.length === 1)
    return {
      ...hint,
      name: 'Solved',
      words: `Your notes leave only ${codeText(guess)}. That is the code.`,
    };

  const standing =
    evidence.rows.length > 0 ? 'Nothing more can be struck.' : 'There is nothing to deduce yet.';
  const purpose =
    position.triesLeft === 1
      ? `It is as likely to win as any of the ${withCommas(position.secrets.length)} codes that fit.`
      : whatItFinds(position, evidence.rows, guess);
  return {
    ...hint,
    name: isExact ? 'Best guess' : 'Good guess',
    words: `${standing} ${tryWords(suggestion)} ${purpose}`,
  };
}

/** Null where one code is left, since then there is no question to choose. */
function parHint(evidence: TaughtEvidence, onProgress: OnProgress): Hint | null {
  const position = latestPosition(evidence);
  if (position.secrets.length === 1) return null;
  // Par must be kept, whatever the search costs. The levels are small enough for that.
  const suggestion = bestGuess(evidence, onProgress, Infinity);
  const words = `${tryWords(suggestion)} ${whatItFinds(position, evidence.rows, suggestion.guess)}`;
  return { kind: 'guess', name: 'Best guess', rows: [], suggestion, words };
}

/** A count is worth a hint only on the way to a strike. */
function strikeHint({ rules, noted }: NotedEvidence, aCase: Case): Hint | null {
  const known = withFacts(
    noFacts(rules),
    noted.filter((fact) => holds(aCase.truth, fact)),
  );
  const strikesMore = ({ open }: Facts): boolean =>
    open.some((bits, slot) => bits !== known.open[slot]);
  const [step] = proofOf(aCase, known, strikesMore) ?? [];
  return step ? stepHint(step, known) : null;
}

/** It keeps to what has been taught, unless the player's own rows call for more. */
function taughtHint(
  evidence: NotedEvidence & TaughtEvidence,
  aCase: Case,
  onProgress: OnProgress,
): Hint | null {
  const { techniques, keepsPar, isAboutAsking } = evidence.teaching;
  const question = keepsPar ? (parLost(evidence) ?? parHint(evidence, onProgress)) : null;
  if (question && (question.kind === 'objection' || isAboutAsking)) return question;
  return (
    strikeHint(evidence, { ...aCase, techniques: techniquesAmong(techniques) }) ??
    question ??
    strikeHint(evidence, aCase)
  );
}

export function nextHint(evidence: NotedEvidence, onProgress: OnProgress): Hint {
  const { rules, rows, teaching } = evidence;
  const aCase = caseOf(rules, rows);
  return (
    wrongNote(evidence, aCase) ??
    (teaching
      ? taughtHint({ ...evidence, teaching }, aCase, onProgress)
      : strikeHint(evidence, aCase)) ??
    guessHint(evidence, onProgress)
  );
}
