// How many presses it takes to solve a hard puzzle by hints alone.
import { isPlaying } from '../../src-shared/engine/board';
import type { Game } from '../../src-shared/games/game';
import { gradeOfPuzzle } from '../../src-shared/reasoning/grade';
import { sentencesIn } from '../../src-shared/reasoning/thought';
import { dealt } from '../../src-shared/testing/games';
import { Player } from '../../src-shared/testing/player';
import { median, report } from './report';

const PUZZLES = 200;

interface Effort {
  readonly presses: number;
  readonly sentences: number;
}

const hardPuzzle = (seed: string): Game => dealt({ mode: 'puzzle', grade: 'hard' }, seed);

/** Presses the hint key until the code is in the row, and then fire. */
function effortOn(seed: string): Effort {
  const player = new Player(hardPuzzle(seed));
  let [presses, sentences] = [0, 0];
  for (; isPlaying(player.board); presses++) {
    player.act({ kind: player.active.message?.kind === 'suggested' ? 'submit' : 'ask-hint' });
    const { hint: shown } = player.answerQuestions().active;
    if (shown && !shown.isConcluded) sentences += sentencesIn(shown.hint.thoughts).length;
  }
  return { presses, sentences };
}

const seedAt = (index: number): string => `hard ${index}`;

/** Most of the puzzles that a seed gives turn out easier than asked for, and the game deals only those that do not. */
function trulyHardSeeds(count: number): string[] {
  const seeds: string[] = [];
  for (let index = 0; seeds.length < count; index++) {
    const { rules, given } = hardPuzzle(seedAt(index)).board;
    if (gradeOfPuzzle(rules, given) === 'hard') seeds.push(seedAt(index));
  }
  return seeds;
}

export function medianEffort(puzzles: number): Effort {
  const efforts = trulyHardSeeds(puzzles).map(effortOn);
  return {
    presses: median(efforts.map(({ presses }) => presses)),
    sentences: median(efforts.map(({ sentences }) => sentences)),
  };
}

export function benchPresses(): void {
  const { presses, sentences } = medianEffort(PUZZLES);
  report(
    'A hard puzzle by hints alone, median',
    `${presses} presses, ${sentences} sentences`,
    'must 24 presses',
  );
}
