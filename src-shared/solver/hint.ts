// The one thing to tell a player next, given their notes.
import { sameCode } from '../engine/code';
import {
  changesGrid,
  holds,
  isSlotFact,
  isTrueOf,
  noFacts,
  withFacts,
  type Fact,
  type Facts,
  type SlotFact,
} from '../reasoning/facts';
import { factWords, rowList, slotList } from '../reasoning/phrases';
import { proofOf } from '../reasoning/proof';
import { caseOf, type Step } from '../reasoning/steps';
import { codeText, symbolText } from '../signs';
import { withCommas } from '../words';
import { EXACT_BUDGET, type Progress } from './judges';
import { isLastTry, latestPosition, type Evidence } from './position';
import { bestGuess, type Suggestion } from './suggestion';
import { whatItFinds } from './what-it-finds';

interface AnyHint {
  /** The technique's, or what stands in its place. */
  readonly name: string;
  /** The indices of the rows to look at. */
  readonly rows: readonly number[];
  readonly words: string;
}

interface HintOnNotes extends AnyHint {
  /** Said before the reason, to set the player thinking. */
  readonly nudge: string;
  /** Said after it, once the notes have changed. */
  readonly outcome: string;
}

interface StepHint extends HintOnNotes {
  readonly kind: 'step';
  readonly facts: readonly Fact[];
  /** What the notes should then hold. */
  readonly known: Facts;
}

interface WrongNoteHint extends HintOnNotes {
  readonly kind: 'wrong-note';
  /** The notes to take back. */
  readonly facts: readonly SlotFact[];
}

interface GuessHint extends AnyHint {
  readonly kind: 'guess';
  readonly suggestion: Suggestion;
}

export type Hint = StepHint | WrongNoteHint | GuessHint;

export interface NotedEvidence extends Evidence {
  readonly noted: readonly Fact[];
}

/** Where fewer codes fit, naming one would all but give the secret away. */
const ENOUGH_TO_NAME_ONE = 5;

/** A note is wrong if the rows do not prove it, even if it happens to be true of the secret. */
function wrongNote(evidence: NotedEvidence, truth: Facts): Hint | null {
  const unproven = evidence.noted.filter(isSlotFact).filter((fact) => !holds(truth, fact));
  const first = unproven.find(({ kind }) => kind === 'in') ?? unproven[0];
  if (!first) return null;

  const facts = unproven.filter(
    ({ kind, symbol }) => kind === first.kind && symbol === first.symbol,
  );
  const name = symbolText(first.symbol);
  const slots =
    facts.length === truth.open.length ? 'every slot' : slotList(facts.map(({ slot }) => slot));
  const { space, secrets } = latestPosition(evidence);
  const witness =
    secrets.length < ENOUGH_TO_NAME_ONE
      ? undefined
      : secrets.find((secret) => !isTrueOf(space.codeOf(secret), first));
  const claim =
    first.kind === 'in'
      ? `Your notes have ${name} as certain in ${slots}, but the rows do not prove that.`
      : `Your notes strike ${name} from ${slots}, but the rows do not rule that out.`;
  return {
    kind: 'wrong-note',
    name: 'Wrong note',
    rows: [],
    facts,
    nudge: `Look at your notes for ${name}. Do the rows prove them?`,
    outcome: `Your notes leave ${name} open in ${slots} again.`,
    words:
      witness === undefined
        ? claim
        : `${claim} The code could still be ${codeText(space.codeOf(witness))}.`,
  };
}

function stepHint({ technique, rows, nudge, words, facts, known }: Step, before: Facts): Hint {
  return {
    kind: 'step',
    name: technique,
    rows,
    facts,
    known,
    nudge: `Look at ${rows.length > 0 ? rowList(rows) : 'your notes'}. ${nudge}`,
    words,
    outcome: `Your notes now show${facts.some(changesGrid) ? '' : ', under Has,'} that ${factWords(before, facts)}.`,
  };
}

/** A hint must come at once, so it settles for a good guess sooner than a review does. */
const HINT_BUDGET = EXACT_BUDGET / 4;

function guessHint(evidence: Evidence, onProgress: Progress): Hint {
  const suggestion = bestGuess(evidence, onProgress, HINT_BUDGET);
  const { guess, canWin, isExact } = suggestion;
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
  const purpose = isLastTry(evidence)
    ? `It is as likely to win as any of the ${withCommas(position.secrets.length)} codes that fit.`
    : whatItFinds(position, evidence.rows, guess);
  return {
    ...hint,
    name: isExact ? 'Best guess' : 'Good guess',
    words: `${standing} Try ${codeText(guess)}${canWin ? '' : ', though it cannot win'}. ${purpose}`,
  };
}

export function nextHint(evidence: NotedEvidence, onProgress: Progress): Hint {
  const { rules, rows, noted } = evidence;
  const aCase = caseOf(rules, rows);
  const correction = wrongNote(evidence, aCase.truth);
  if (correction) return correction;

  // A count is worth a hint only on the way to a strike.
  const known = withFacts(
    noFacts(rules),
    noted.filter((fact) => holds(aCase.truth, fact)),
  );
  const [step] = proofOf(aCase, known, (later) => !sameCode(later.open, known.open)) ?? [];
  return step ? stepHint(step, known) : guessHint(evidence, onProgress);
}
