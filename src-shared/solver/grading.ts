// What the records keep of a game's review.
import { tapeTeaching } from '../course/levels';
import { TECHNIQUES, type Step } from '../reasoning/steps';
import type { TechniqueId } from '../reasoning/technique';
import type { OnProgress } from './judges';
import { lessonsOf } from './lessons';
import type { Evidence } from './position';
import { review } from './review';
import { skillOf } from './skill';

export interface Miss {
  readonly rowIndex: number;
  /** The hardest technique in the proof of what was missed. */
  readonly technique: TechniqueId;
}

export interface Grading {
  readonly skill: number;
  readonly isExact: boolean;
  readonly misses: readonly Miss[];
  readonly weakQuestions: number;
}

/** Of the latest tape, and on that the last that the reasoner would try. */
function hardestIn(proof: readonly Step[]): TechniqueId | undefined {
  const tapeOf = (id: TechniqueId): number => tapeTeaching(id)?.number ?? 0;
  return TECHNIQUES.map(({ id }) => id)
    .filter((id) => proof.some(({ technique }) => technique === id))
    .sort((a, b) => tapeOf(a) - tapeOf(b))
    .at(-1);
}

/** A puzzle, whose first rows are `given`, has a skill and nothing more. */
export function gradingOf(evidence: Evidence, given: number, onProgress: OnProgress): Grading {
  const lessons = given === 0 ? lessonsOf(evidence, onProgress) : undefined;
  const reviewed = lessons ?? review(evidence.rules, evidence.rows, given, onProgress);
  const rows = lessons?.rows ?? [];
  return {
    skill: skillOf(reviewed),
    isExact: reviewed.isExact,
    misses: rows.flatMap(({ index, verdict }) => {
      const technique = verdict.kind === 'missed-deduction' && hardestIn(verdict.proof);
      return technique ? [{ rowIndex: index, technique }] : [];
    }),
    weakQuestions: rows.filter(({ verdict }) => verdict.kind === 'weak-question').length,
  };
}
