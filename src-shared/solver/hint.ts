// The one thing to tell a player next, given their notes.
import { changesGrid, holds, noFacts, withFacts, type Facts } from '../reasoning/facts';
import { factWords, rowList } from '../reasoning/phrases';
import { proofOf } from '../reasoning/proof';
import { caseOf, type Step } from '../reasoning/steps';
import { codeText } from '../signs';
import { withCommas } from '../words';
import type { Hint, NotedEvidence } from './hint-kinds';
import { EXACT_BUDGET, type Progress } from './judges';
import { isLastTry, latestPosition, type Evidence } from './position';
import { bestGuess } from './suggestion';
import { whatItFinds } from './what-it-finds';
import { wrongNote } from './wrong-note';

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
  const correction = wrongNote(evidence, aCase);
  if (correction) return correction;

  // A count is worth a hint only on the way to a strike.
  const known = withFacts(
    noFacts(rules),
    noted.filter((fact) => holds(aCase.truth, fact)),
  );
  const strikesMore = ({ open }: Facts): boolean =>
    open.some((bits, slot) => bits !== known.open[slot]);
  const [step] = proofOf(aCase, known, strikesMore) ?? [];
  return step ? stepHint(step, known) : guessHint(evidence, onProgress);
}
