import { expect, test } from 'vitest';
import { dealt } from '../testing/games';
import { Player } from '../testing/player';

test.each([
  [{ mode: 'classic' }, 0],
  [{ mode: 'puzzle' }, 5000],
  [{ mode: 'course', level: '1-1' }, 5000],
  [{ mode: 'course', level: '1-5' }, 5000],
])('in %j, five seconds before the first input count as %i ms', (choices, elapsedMs) => {
  const player = new Player(dealt(choices));
  player.act({ kind: 'run-clock', isRunning: true });
  player.act({ kind: 'type', symbol: 1 }, 5000);
  expect(player.saved.elapsedMs).toBe(elapsedMs);
});
