// A run, as its pages show it.
import {
  hasNextSafe,
  poolLeft,
  safesCracked,
  type RunGame,
} from '../../../src-shared/contests/run';
import { SAFES } from '../../../src-shared/contests/safes';
import { statusOf } from '../../../src-shared/engine/game';
import type { Block } from '../../model/view';
import { scoreFigure } from '../game-view/run-view';

export function safesBlock(game?: RunGame): Block {
  const cracked = game ? safesCracked(game) : 0;
  const goesOn = !game || statusOf(game) === 'playing' || hasNextSafe(game);
  return { kind: 'safes', count: SAFES.length, cracked, next: goesOn ? cracked + 1 : undefined };
}

export const figuresBlock = (game: RunGame): Block => ({
  kind: 'figures',
  figures: [['Pool', String(poolLeft(game))], scoreFigure(game)],
});
