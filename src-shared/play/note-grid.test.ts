import { expect, test } from 'vitest';
import { gameOf } from '../testing/games';
import { activeOf } from './active-game';
import { isBlankGrid, noteAt } from './note-grid';
import { savedGameOf } from './saved-game';
import { holdsWork } from './stakes';
import { updateActive } from './update-active';

function noting(...actions) {
  const start = activeOf(savedGameOf(gameOf('1234')));
  const { saved } = actions.reduce(
    (active, action) => updateActive(active, action, 0).state,
    start,
  );
  const SIGNS = { open: 'o', struck: 'x', certain: '!' };
  const column = (slot) =>
    [1, 2, 3, 4, 5, 6].map((symbol) => SIGNS[noteAt(saved, { slot, symbol })]).join('');
  return { saved, column };
}
const step = (symbol, slot = 0) => ({ kind: 'step-note', slot, symbol });

test('a cell steps through struck, certain and open, and the strikes beside it outlast that', () => {
  const steps = [step(5), step(2), step(2), step(2)];
  expect([2, 3, 4].map((count) => noting(...steps.slice(0, count)).column(0))).toEqual([
    'oxooxo',
    'x!xxxx',
    'ooooxo',
  ]);
});

test('striking a symbol from the whole code overrules its certainty, until it is opened again', () => {
  const { column } = noting(step(2), step(2), { kind: 'toggle-note', symbol: 2 });
  expect([column(0), column(3)]).toEqual(['oxoooo', 'oxoooo']);
  expect(
    noting(step(2), step(2), ...Array(2).fill({ kind: 'toggle-note', symbol: 2 })).column(0),
  ).toBe('x!xxxx');
});

test('a certain symbol counts as work', () => {
  const { saved } = noting(step(2, 1), step(2, 1));
  expect(holdsWork(saved)).toBe(true);
});

test('a note that is off the grid is not taken', () => {
  expect(isBlankGrid(noting(step(7), step(1, 4), { kind: 'toggle-note', symbol: 9 }).saved)).toBe(
    true,
  );
});
