import { expect, test, vi } from 'vitest';
import { codesLeft, newBoard } from '../../../src-shared/engine/board';
import { playGuess } from '../../../src-shared/engine/moves';
import { CLASSIC_RULES } from '../../../src-shared/engine/rules';
import { rivalBeingMarked } from './rival-view';

vi.mock('../../../src-shared/engine/board', { spy: true });

test("a robot's suspects are counted once for each row", () => {
  const codemaker = { kind: 'secret', secret: [6, 1, 2, 6] };
  const opening = newBoard(CLASSIC_RULES, codemaker, { robot: { strength: 'simple' } });
  const first = playGuess(opening, [3, 3, 4, 4]).value;
  const second = playGuess(first, [5, 5, 5, 5]).value;
  codesLeft.mockClear();
  const views = [opening, first, second, { ...second }].map(rivalBeingMarked);
  expect(views.map(({ suspects }) => suspects)).toEqual([1296, 256, 81, 81]);
  expect(codesLeft).toHaveBeenCalledTimes(2);
});
