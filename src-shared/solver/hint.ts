// The one thing to tell a player next, given their notes.
import type { Evidence } from '../engine/fitting';
import { holds, isSolved, noFacts, withFacts, type Facts } from '../reasoning/facts';
import { mostUsefulProof } from '../reasoning/proof';
import { withReminders } from '../reasoning/reminders';
import type { Sentence } from '../reasoning/sentence';
import { caseOf, techniquesAmong, type Case, type Step } from '../reasoning/steps';
import { DIFFICULTIES, TECHNIQUE_NAMES, type TechniqueId } from '../reasoning/technique';
import { remark } from '../reasoning/thought';
import type { Hint, NotedEvidence, Teaching } from './hint-kinds';
import { EXACT_BUDGET, type OnProgress } from './judges';
import { parLost } from './objection';
import { largestPile, sortingBy, sortingOfRow, sortingSentence } from './piles';
import { latestPosition } from './position';
import { bestGuess, type Budgets } from './suggestion';
import { wrongNote } from './wrong-note';

/** A hint must come at once, so it settles for a good guess sooner than a review does. */
const AT_ONCE: Budgets = { guesses: EXACT_BUDGET / 4, chance: EXACT_BUDGET / 16 };
const AT_ANY_COST: Budgets = { guesses: Infinity, chance: Infinity };

function guessHint(
  evidence: Evidence,
  known: Facts,
  onProgress: OnProgress,
  budgets: Budgets,
): Hint {
  const suggestion = bestGuess(evidence, onProgress, budgets);
  const { guess: code, isExact, canWin } = suggestion;
  const { secrets, triesLeft } = latestPosition(evidence);
  const hint = { kind: 'guess', suggestion, isInNotes: isSolved(known) } as const;
  if (secrets.length === 1)
    return { ...hint, name: 'Solved', thoughts: [remark([{ say: 'notes-show-code', code }])] };

  const name = isExact ? 'Best guess' : 'Good guess';
  if (triesLeft === 1) {
    const odds: Sentence = { say: 'last-chance', suspects: secrets.length };
    return { ...hint, name, thoughts: [remark([{ say: 'try', code }, odds])] };
  }
  const sorting = sortingBy(evidence, code);
  const count = largestPile(sorting);
  const outcome: Sentence[] =
    count === 1
      ? [{ say: 'each-alone' }]
      : [{ say: 'one-pile-stays' }, { say: 'largest-pile', count }];
  const sentences: Sentence[] = [
    { say: 'try', code },
    sortingSentence(sorting),
    ...outcome,
    ...(canWin ? [] : [{ say: 'cannot-win' } as const]),
  ];
  return { ...hint, name, thoughts: [remark(sentences)], sorting };
}

/** The lesson, if the proof has it. Otherwise the last of its hardest steps, where a supposition counts as harder. */
function namesake(proof: readonly Step[], lesson?: TechniqueId): Step | undefined {
  const rankOf = ({ technique, difficulty, thoughts }: Step): number =>
    technique === lesson
      ? Infinity
      : DIFFICULTIES.indexOf(difficulty) + Number(thoughts.length > 1);
  return proof.toSorted((a, b) => rankOf(a) - rankOf(b)).at(-1);
}

function proofHint(aCase: Case, start: Facts, lesson?: TechniqueId): Hint | null {
  const proof = mostUsefulProof(aCase, start, { lesson }) ?? [];
  const [last, named] = [proof.at(-1), namesake(proof, lesson)];
  if (!last || !named) return null;
  const thoughts = withReminders(
    proof.flatMap((step) => step.thoughts),
    start,
    aCase.clues,
  );
  return { kind: 'proof', name: TECHNIQUE_NAMES[named.technique], thoughts, known: last.known };
}

/** Once a question has told the listed codes apart, the piles are a shorter proof than any other. */
function pickFromList(evidence: Evidence, onProgress: OnProgress): Hint {
  const row = evidence.rows.length - 1;
  const suggestion = bestGuess(evidence, onProgress);
  const sentences: Sentence[] = [
    { say: 'piled-apart', row },
    { say: 'left-only', row, mark: 'any', code: suggestion.guess },
  ];
  const sorting = sortingOfRow(evidence, row);
  return {
    kind: 'guess',
    name: 'Solved',
    suggestion,
    isInNotes: false,
    thoughts: [remark(sentences)],
    sorting,
  };
}

/** It keeps to what has been taught, unless the player's own rows call for more. */
function taughtHint(
  evidence: Evidence,
  { techniques: ids, lesson, keepsPar, isAboutAsking, listsCodes }: Teaching,
  aCase: Case,
  known: Facts,
  onProgress: OnProgress,
): Hint | null {
  const techniques = techniquesAmong(ids);
  const hasQuestion = keepsPar && latestPosition(evidence).secrets.length > 1;
  if (listsCodes && !hasQuestion && !isSolved(known)) return pickFromList(evidence, onProgress);
  return (
    (keepsPar ? parLost(evidence) : null) ??
    (hasQuestion && isAboutAsking ? null : proofHint({ ...aCase, techniques }, known, lesson)) ??
    // Par must be kept, whatever the search costs. The levels are small enough for that.
    (hasQuestion ? guessHint(evidence, known, onProgress, AT_ANY_COST) : proofHint(aCase, known))
  );
}

export function nextHint(evidence: NotedEvidence, onProgress: OnProgress): Hint {
  const { rules, rows, noted, teaching } = evidence;
  const aCase = caseOf(rules, rows);
  const known = withFacts(
    noFacts(rules),
    noted.filter((fact) => holds(aCase.truth, fact)),
  );
  return (
    wrongNote(evidence, aCase) ??
    (teaching
      ? taughtHint(evidence, teaching, aCase, known, onProgress)
      : proofHint(aCase, known)) ??
    guessHint(evidence, known, onProgress, AT_ONCE)
  );
}
