// The Run's high scores, and the grades that are open. They are worked out from the finished runs, and stored nowhere.
import { STRENGTHS, type Strength } from '../engine/board';
import { RUN_GRADES, type RunGrade } from '../heist/seed';
import { TOOL_IDS, type ToolId } from '../run-ids';
import { RIVAL_NAMES } from './duel';
import type { RunGame } from './game';
import rivalRuns from './rival-runs.json' with { type: 'json' };
import { gradeOf, isCleared, jobOf, runScore, safesCracked } from './run-standing';

export const HIGH_SCORE_PLACES = 10;

/** What the table says of a run. */
export interface RunSummary {
  readonly seed: string;
  readonly score: number;
  readonly safes: number;
  /** The highest that it reached, and whether it got away. */
  readonly floor: number;
  readonly isCleared: boolean;
  readonly kit: readonly ToolId[];
}

export interface HighScore extends RunSummary {
  /** Null for a rival's. */
  readonly gameId: string | null;
  readonly name: string;
}

export interface RunStanding {
  /** Practice aside. */
  readonly runsPlayed: number;
  /** The best first. Of equal scores, the earlier stands higher. */
  readonly highScores: readonly HighScore[];
  /** Those of the Run of ten safes, which scored in another way. */
  readonly oldScores: readonly HighScore[];
  readonly lastInitials: string | null;
  /** The highest that a new run can have. */
  readonly openGrade: RunGrade;
  /** The one to offer first: the last run's, or the one that it opened. */
  readonly nextGrade: RunGrade;
}

export function summaryOf(run: RunGame): RunSummary {
  const { safe, kit } = jobOf(run);
  const [score, safes] = [runScore(run), safesCracked(run)];
  return { seed: run.seed, score, safes, floor: safe.floor, isCleared: isCleared(run), kit };
}

/** `npm run earn -- rivals` has each rival play for this, and a test plays it again. */
export function rivalsRun(strength: Strength): RunSummary {
  const { kit, ...rest } = rivalRuns[strength];
  return { ...rest, kit: kit.flatMap((name) => TOOL_IDS.filter((tool) => tool === name)) };
}

const bestOf = (scores: readonly HighScore[]): HighScore[] =>
  scores.toSorted((a, b) => b.score - a.score).slice(0, HIGH_SCORE_PLACES);

/** The highest grade that is open once this run is counted. Grades open in turn, whatever seed a friend has sent. */
export function gradeOpenAfter(open: RunGrade, run: RunGame): RunGrade {
  const isWon = gradeOf(run) === open && !run.practice && isCleared(run);
  return (isWon && RUN_GRADES.find((grade) => grade > open)) || open;
}

/** `runs` come oldest first. Merged histories can hold one seed twice, and then the first that was signed stands. */
export function runStandingOf(runs: readonly RunGame[]): RunStanding {
  const counted = runs.filter(({ practice }) => !practice);
  const firstSigned = new Map<string, RunGame>();
  for (const run of counted)
    if (run.initials && !firstSigned.has(run.seed)) firstSigned.set(run.seed, run);
  const signed = [...firstSigned.values()];
  const scoresOf = (areOld: boolean): HighScore[] =>
    signed
      .filter(({ ownRoute }) => (ownRoute !== undefined) === areOld)
      .map((run) => ({ ...summaryOf(run), gameId: run.id, name: run.initials ?? '' }));
  const rivals = STRENGTHS.map((strength) => ({
    ...rivalsRun(strength),
    gameId: null,
    name: RIVAL_NAMES[strength],
  }));
  const last = counted.at(-1);
  const openBefore = counted.slice(0, -1).reduce(gradeOpenAfter, 1);
  const openGrade = last ? gradeOpenAfter(openBefore, last) : openBefore;
  const lastGrade = (last && gradeOf(last)) ?? openGrade;
  return {
    runsPlayed: counted.length,
    highScores: bestOf([...rivals, ...scoresOf(false)]),
    oldScores: bestOf(scoresOf(true)),
    lastInitials: signed.at(-1)?.initials ?? null,
    openGrade,
    nextGrade: openGrade === openBefore && lastGrade < openGrade ? lastGrade : openGrade,
  };
}

/** The place, from 1, that this run would take in its table. Null if it would take none. */
export function placeFor({ highScores, oldScores }: RunStanding, run: RunGame): number | null {
  const score = runScore(run);
  const table = run.ownRoute ? oldScores : highScores;
  const place = table.filter((entry) => entry.score >= score).length + 1;
  return score > 0 && !run.practice && place <= HIGH_SCORE_PLACES ? place : null;
}
