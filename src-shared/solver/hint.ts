// The one thing to tell a player next, given their notes.
import { fittingCodes, unmarkedGuess, type Evidence } from '../engine/fitting';
import { isMarkedLate, limitsReach, mayFib, needsFit } from '../engine/locks';
import { spaceOf } from '../engine/space';
import { holds, isSolved, noFacts, withFacts, type Facts } from '../reasoning/facts';
import { mostUsefulProof, type Aim } from '../reasoning/proof';
import { withReminders } from '../reasoning/reminders';
import type { Sentence } from '../reasoning/sentence';
import { caseOf, techniquesAmong, type Case, type Step } from '../reasoning/steps';
import { DIFFICULTIES, type TechniqueId } from '../reasoning/technique';
import { remark } from '../reasoning/thought';
import type { Budgets } from './appraisal';
import type { Hint, NotedEvidence, Teaching } from './hint-kinds';
import { EXACT_BUDGET, type OnProgress } from './judges';
import { parLost } from './objection';
import { largestPile, sortingBy, sortingOfRow, sortingSentence, type Sorting } from './piles';
import { bestGuess } from './suggestion';
import { wrongNote } from './wrong-note';

/** A hint must come at once, so it settles for a good guess sooner than a review does. */
export const AT_ONCE: Budgets = { guesses: EXACT_BUDGET / 4, chance: EXACT_BUDGET / 16 };
const AT_ANY_COST: Budgets = { guesses: Infinity, chance: Infinity };

/** What the locks mean for the choice of a guess. */
function lockSentences({ rules, rows }: Evidence): Sentence[] {
  const row = rows.length - 1;
  if (row < 0) return [];
  return [
    ...(unmarkedGuess(rows) ? [{ say: 'marks-to-come', row } as const] : []),
    ...(limitsReach(rules) ? [{ say: 'stay-close', row } as const] : []),
    ...(needsFit(rules) ? [{ say: 'must-fit' } as const] : []),
  ];
}

function outcomeSentences({ rules }: Evidence, sorting: Sorting): Sentence[] {
  const count = largestPile(sorting);
  if (mayFib(rules)) return [{ say: 'largest-pile', count }, { say: 'marks-may-be-false' }];
  if (count === 1) return [{ say: isMarkedLate(rules) ? 'each-alone-later' : 'each-alone' }];
  return [{ say: 'one-pile-stays' }, { say: 'largest-pile', count }];
}

function guessHint(
  evidence: Evidence,
  known: Facts,
  onProgress: OnProgress,
  budgets: Budgets,
): Hint {
  const { rules, rows } = evidence;
  const suggestion = bestGuess(evidence, onProgress, budgets);
  const { guess: code, isExact, canWin } = suggestion;
  const secrets = fittingCodes(evidence);
  const id = isExact ? 'best-guess' : 'good-guess';
  const hint = { kind: 'guess', id, suggestion, isInNotes: isSolved(known) && canWin } as const;
  const saying = (...sentences: Sentence[]): Hint => ({ ...hint, thoughts: [remark(sentences)] });
  const trying: Sentence = { say: 'try', code };
  const row = rows.length - 1;

  if (rules.tries - rows.length <= 1 && !canWin)
    return saying({ say: 'none-in-reach', row }, trying);
  if (secrets.length === 1) {
    const solved: Sentence = { say: 'notes-show-code', code: spaceOf(rules).codeOf(secrets[0]!) };
    return canWin
      ? { ...saying(solved), id: 'solved' }
      : saying(solved, { say: 'out-of-reach', row }, { say: 'step-towards', code });
  }
  if (rules.tries - rows.length <= 1)
    return saying(trying, { say: 'last-chance', suspects: secrets.length });
  if (isMarkedLate(rules) && rules.tries - rows.length === 2)
    return saying(...lockSentences(evidence), trying, { say: 'marks-too-late' });
  const sorting = sortingBy(evidence, code);
  const mayNotTell = sorting.piles.length === 1;
  return {
    ...saying(
      ...lockSentences(evidence),
      trying,
      ...(mayNotTell ? [] : [sortingSentence(sorting), ...outcomeSentences(evidence, sorting)]),
      ...(canWin ? [] : [{ say: mayNotTell ? 'brings-closer' : 'cannot-win' } as const]),
    ),
    sorting,
  };
}

/** The lesson, if the proof has it. Otherwise the last of its hardest steps, where a supposition counts as harder. */
function namesake(proof: readonly Step[], lesson?: TechniqueId): Step | undefined {
  const rankOf = ({ technique, difficulty, thoughts }: Step): number =>
    technique === lesson
      ? Infinity
      : DIFFICULTIES.indexOf(difficulty) + Number(thoughts.length > 1);
  return proof.toSorted((a, b) => rankOf(a) - rankOf(b)).at(-1);
}

function proofHint(aCase: Case, start: Facts, aim: Aim = {}): Hint | null {
  const proof = mostUsefulProof(aCase, start, aim) ?? [];
  const [last, named] = [proof.at(-1), namesake(proof, aim.lesson)];
  if (!last || !named) return null;
  const thoughts = withReminders(
    proof.flatMap((step) => step.thoughts),
    start,
    aCase.clues,
  );
  return { kind: 'proof', id: named.technique, thoughts, known: last.known };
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
    id: 'solved',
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
  const hasQuestion = keepsPar && fittingCodes(evidence).length > 1;
  if (listsCodes && !hasQuestion && !isSolved(known)) return pickFromList(evidence, onProgress);
  return (
    (keepsPar ? parLost(evidence) : null) ??
    (hasQuestion && isAboutAsking
      ? null
      : proofHint({ ...aCase, techniques }, known, { lesson })) ??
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
  // Where a row may be false, much has no short reason, and a good guess helps more than a strike taken on trust.
  const hardest = mayFib(rules) && fittingCodes(evidence).length > 1 ? 'suppose' : 'search';
  return (
    wrongNote(evidence, aCase) ??
    (teaching
      ? taughtHint(evidence, teaching, aCase, known, onProgress)
      : proofHint(aCase, known, { hardest })) ??
    guessHint(evidence, known, onProgress, AT_ONCE)
  );
}
