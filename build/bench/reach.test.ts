import { expect, test } from 'vitest';
import { CLASSIC_RULES } from '../../src-shared/engine/rules';
import { gamePositions, puzzlePositions } from './positions';
import { POSITIONS, reachOver } from './reach';

test('named techniques solve every puzzle', () => {
  expect(reachOver(puzzlePositions(POSITIONS))).toBe(1);
});

test('named techniques reach every fact in nearly all 4x6 games', () => {
  expect(reachOver(gamePositions(CLASSIC_RULES, POSITIONS))).toBeGreaterThanOrEqual(0.97);
});
