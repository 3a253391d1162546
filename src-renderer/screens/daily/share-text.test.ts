import { expect, test } from 'vitest';
import { dealt } from '../../../src-shared/testing/games';
import { Player } from '../../../src-shared/testing/player';
import { testContext } from '../../testing/context';
import { visit } from '../../testing/visit';
import { boardScreen } from '../board/board-screen';
import { shareText } from './daily-words';

test('a daily is shared without its symbols', () => {
  const { game } = new Player(dealt({ mode: 'daily', day: 359 })).enter('3122', '1333');
  expect(shareText(game)).toBe('Codebreaker Cabinet daily 359 2/10\n○○··\n●●●●');
});

test('if the solver fails, the result is copied without its skill', () => {
  const { game } = new Player(dealt({ mode: 'daily', day: 359 })).enter('3122', '1333');
  const context = testContext({ game });
  const board = visit(context, boardScreen);
  context.solver.fail('review');
  board.choose('Copy the result');
  context.solver.fail('review');
  expect(context.bridge.request).toHaveBeenCalledWith('copy', shareText(game));
  expect(board.view().message).toBe('Result copied.');
});
