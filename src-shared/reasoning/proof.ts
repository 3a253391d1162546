// The shortest way from what is known to something that the player can do: strike a note, or fix one.
import { ascending } from '../numbers';
import { changesGrid, doubtIn, factsBetween, holds, type Fact, type Facts } from './facts';
import { stepOf, type Case, type Step } from './steps';
import { isHarder, type Difficulty, type Technique, type TechniqueId } from './technique';
import { DIRECT, WITH_TWO_ROWS } from './techniques/direct';
import { SUPPOSE, WHAT_IF } from './techniques/supposing';
import { sentencesIn } from './thought';
import { Tracer, type Trace } from './tracing';
import { exhausted, trailFrom, withRound, type Trail } from './trail';
import { plainlyTrusted } from './trust';

export type Proof = readonly Step[];

export const lengthOf = (proof: Proof): number =>
  sentencesIn(proof.flatMap(({ thoughts }) => thoughts)).length;

/** In ascending order, without repeats. */
export const rowsCitedBy = (proof: Proof): number[] => ascending(proof.flatMap(({ rows }) => rows));

/** Each step makes every strike that it can, but gives only the counts that the proof needs. */
function stepsOf({ uses }: Trace, start: Facts): Step[] {
  const steps: Step[] = [];
  for (const { finding, facts: needed } of uses) {
    const known = steps.at(-1)?.known ?? start;
    if (needed.every((fact) => holds(known, fact))) continue;
    const facts = finding.facts.filter((fact) => changesGrid(fact) || needed.includes(fact));
    steps.push(stepOf({ finding, facts }, known, steps));
  }
  return steps;
}

/** The first of those that score highest. */
function bestOf<T>(items: readonly T[], scoreOf: (item: T) => number): T | undefined {
  const scores = items.map(scoreOf);
  return items[scores.indexOf(Math.max(...scores))];
}

/** In sentences: the trouble of asking, which makes one longer proof better than several slight ones. */
const ASKING = 5;

const worthOf = (before: Facts, after: Facts, proof: Proof): number =>
  (doubtIn(before) - doubtIn(after)) / (lengthOf(proof) + ASKING);

/** The techniques of a case, up to some difficulty. */
interface Means extends Pick<Case, 'clues' | 'truth'> {
  /** The easier, and then the harder. */
  readonly direct: readonly (readonly Technique[])[];
  /** Those that work by trial, in the order in which they are turned to. A group is tried together. */
  readonly trials: readonly (readonly Technique[])[];
}

function meansOf(
  { clues, truth, techniques }: Case,
  hardest: Difficulty,
  lesson?: TechniqueId,
): Means {
  const allowed = techniques.filter(({ difficulty }) => !isHarder(difficulty, hardest));
  const direct = allowed.filter((technique) => DIRECT.includes(technique));
  const isHard = (technique: Technique): boolean =>
    WITH_TWO_ROWS.includes(technique) && technique.id !== lesson;
  const trials = allowed.filter((technique) => !DIRECT.includes(technique));
  // A short What if may strike one cell, where a longer Suppose would open up the whole code.
  const isEveryday = (technique: Technique): boolean =>
    technique === WHAT_IF || technique === SUPPOSE;
  return {
    clues,
    truth,
    direct: [direct.filter((technique) => !isHard(technique)), direct.filter(isHard)],
    trials: [
      trials.filter(({ id }) => id === lesson),
      trials.filter(isEveryday),
      ...trials.filter((technique) => !isEveryday(technique)).map((technique) => [technique]),
    ],
  };
}

/** Adds the trial that gains most for its length, and all that follows directly. Null if there is none. */
function afterTrial(trail: Trail, { clues, truth, direct, trials }: Means): Trail | null {
  const { start, known } = trail;
  const wanted = factsBetween(known, truth);
  const tracer = new Tracer(trail);
  for (const group of trials) {
    const outcomes = group
      .flatMap(({ find }) => find(known, clues, wanted))
      .map((finding) => ({
        proof: stepsOf(tracer.traceFinding(finding, finding.facts), start),
        trail: exhausted(withRound(trail, [finding]), clues, direct),
      }));
    const best = bestOf(outcomes, (each) => worthOf(known, each.trail.known, each.proof));
    if (best) return best.trail;
  }
  return null;
}

/** Goes no further than it must. Null if the techniques cannot get that far. */
function trailUntil(
  isFarEnough: (trail: Trail) => boolean,
  start: Facts,
  means: Means,
): Trail | null {
  let trail: Trail | null = exhausted(trailFrom(start), means.clues, means.direct);
  while (trail && !isFarEnough(trail)) trail = afterTrial(trail, means);
  return trail;
}

/** The shortest proof of any one of these facts. Null if the rows do not take it that far. */
export function proofOf(
  aCase: Case,
  start: Facts,
  goals: readonly Fact[],
  hardest: Difficulty = 'search',
): Proof | null {
  const reachedIn = (known: Facts): Fact[] => goals.filter((goal) => holds(known, goal));
  if (reachedIn(aCase.truth).length === 0) return null;
  const trail = trailUntil(
    ({ known }) => reachedIn(known).length > 0,
    start,
    meansOf(aCase, hardest),
  );
  if (!trail) return null;
  const tracer = new Tracer(trail);
  const proofs = reachedIn(trail.known).map((goal) => stepsOf(tracer.trace([goal]), start));
  return bestOf(proofs, (proof) => -lengthOf(proof)) ?? null;
}

/** A proof for each finding on the trail that changes the notes. */
function proofsOn(trail: Trail, favoured?: TechniqueId): Proof[] {
  const tracer = new Tracer(trail, favoured);
  return trail.rounds.flatMap(({ findings }, round) => {
    const before = trail.rounds[round - 1]?.known ?? trail.start;
    return findings.flatMap((finding) => {
      const facts = finding.facts.filter((fact) => changesGrid(fact) && !holds(before, fact));
      return facts.length > 0 ? [stepsOf(tracer.traceFinding(finding, facts), trail.start)] : [];
    });
  });
}

/** In sentences. A longer proof is given only if there is no shorter one. */
export const EASY_TO_FOLLOW = 16;

export interface Aim {
  /** A technique to lead with, if it has anything to give. */
  readonly lesson?: TechniqueId;
  readonly hardest?: Difficulty;
}

/** The proof that does most for the notes, for its length. Null if nothing is left to strike. */
export function mostUsefulProof(
  aCase: Case,
  start: Facts,
  { lesson, hardest = 'search' }: Aim = {},
): Proof | null {
  const leastDoubt = doubtIn(aCase.truth);
  if (doubtIn(start) === leastDoubt) return null;
  const plain = plainlyTrusted(aCase.clues);
  const plainProof =
    plain && mostUsefulProof({ ...aCase, clues: plain }, start, { lesson, hardest: 'two-rows' });
  if (plainProof) return plainProof;
  const means = meansOf(aCase, hardest, lesson);
  const trail = trailUntil(({ known }) => doubtIn(known) < doubtIn(start), start, means);
  if (!trail) return null;
  const wantsTrial = means.trials[0]?.length && doubtIn(trail.known) > leastDoubt;
  const proofs = proofsOn((wantsTrial && afterTrial(trail, means)) || trail, lesson);

  const taught = proofs.filter((proof) => proof.some(({ technique }) => technique === lesson));
  const fitting = taught.length > 0 ? taught : proofs;
  const longest = Math.max(EASY_TO_FOLLOW, Math.min(...fitting.map(lengthOf)));
  const short = fitting.filter((proof) => lengthOf(proof) <= longest);
  return bestOf(short, (proof) => worthOf(start, proof.at(-1)?.known ?? start, proof)) ?? null;
}

/** The steps that hints would give, one after another, for as long as there are any. */
export function stepsOnward(aCase: Case, start: Facts, hardest: Difficulty): Proof {
  const proof = mostUsefulProof(aCase, start, { hardest }) ?? [];
  const last = proof.at(-1);
  return last ? [...proof, ...stepsOnward(aCase, last.known, hardest)] : [];
}
