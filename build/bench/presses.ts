// How many presses it takes to solve a hard puzzle by hints alone.
import { isPlaying } from '../../src-shared/engine/board';
import { range } from '../../src-shared/numbers';
import { sentencesIn } from '../../src-shared/reasoning/thought';
import { dealt } from '../../src-shared/testing/games';
import { Player } from '../../src-shared/testing/player';
import { median, report } from './report';

const PUZZLES = 200;

interface Effort {
  readonly presses: number;
  readonly sentences: number;
}

/** Presses the hint key until the code is in the row, and then fire. */
function effortOn(seed: string): Effort {
  const player = new Player(dealt({ mode: 'puzzle', grade: 'hard' }, seed));
  let [presses, sentences] = [0, 0];
  for (; isPlaying(player.board); presses++) {
    player.act({ kind: player.active.message?.kind === 'suggested' ? 'submit' : 'ask-hint' });
    const { hint: shown } = player.answerQuestions().active;
    if (shown && !shown.isConcluded) sentences += sentencesIn(shown.hint.thoughts).length;
  }
  return { presses, sentences };
}

export function medianEffort(): Effort {
  const efforts = range(PUZZLES).map((index) => effortOn(`hard ${index}`));
  return {
    presses: median(efforts.map(({ presses }) => presses)),
    sentences: median(efforts.map(({ sentences }) => sentences)),
  };
}

export function benchPresses(): void {
  const { presses, sentences } = medianEffort();
  report(
    'A hard puzzle by hints alone, median',
    `${presses} presses, ${sentences} sentences`,
    'must 19 presses',
  );
}
