// What the records keep of a game's review.
import { tapeTeaching } from '../course/levels';
import type { Evidence } from '../engine/fitting';
import type { Step } from '../reasoning/steps';
import { TECHNIQUE_IDS, type TechniqueId } from '../reasoning/technique';
import type { OnProgress } from './judges';
import { lessonsOf } from './lessons';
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
  return TECHNIQUE_IDS.filter((id) => proof.some(({ technique }) => technique === id))
    .sort((a, b) => tapeOf(a) - tapeOf(b))
    .at(-1);
}

export function gradingOf(evidence: Evidence, onProgress: OnProgress): Grading {
  const reviewed = lessonsOf(evidence, onProgress);
  const { rows } = reviewed;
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
