import { expect, test } from 'vitest';
import { rowsOf } from '../../../src-shared/engine/game';
import { dealt } from '../../../src-shared/testing/games';
import { Player } from '../../../src-shared/testing/player';
import { finishedRun } from '../../../src-shared/testing/contestant';
import { speechOf } from '../board/event-speech';
import { resultOf } from './record-words';

test("the history does not call the machine's win the player's", () => {
  const player = new Player(dealt({ mode: 'machine-breaks' }));
  player.act({ kind: 'propose', guess: [1, 2, 3, 4] });
  player.enter('1111');
  expect(resultOf(player.game)).toBe('Took 1');
});

test('a loss is spoken in the words that the tube shows', () => {
  const { game } = finishedRun(0);
  const speech = speechOf({ kind: 'row-scored', row: rowsOf(game).at(-1), game });
  expect(speech).toContain('Pool empty.');
});
