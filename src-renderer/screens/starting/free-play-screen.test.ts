import { describe, expect, test } from 'vitest';
import { isPlaying } from '../../../src-shared/engine/board';
import { offeredRules } from '../../../src-shared/engine/offers';
import { CLASSIC_RULES } from '../../../src-shared/engine/rules';
import { LOCK_IDS } from '../../../src-shared/lock-ids';
import { MACHINE_IDS } from '../../../src-shared/machine-ids';
import { machineById } from '../../machines';
import { paint } from '../../machines/machine';
import { say } from '../../model/say';
import { testContext } from '../../testing/context';
import { pictureFaults } from '../../testing/picture-faults';
import { after, LATER } from '../../testing/views';
import { visit } from '../../testing/visit';
import { wordFaults } from '../../testing/word-faults';
import { boardInPlay, gameInPlay } from '../context';
import { gameNamed } from '../home/entrances';
import { freePlayScreen } from './free-play-screen';

describe('Free play', () => {
  const opened = () => {
    const context = testContext();
    return { context, ...visit(context, freePlayScreen) };
  };

  test('starts a game in one press', () => {
    const { context, send } = opened();
    send({ kind: 'fire' });
    expect([gameInPlay(context).mode, isPlaying(boardInPlay(context))]).toEqual(['boards', true]);
  });

  test('offers only what makes a good game, and keeps what it can of the last choice', () => {
    const { adjust, valueOf } = opened();
    const chosen = () => ['Lock', 'Board', 'Game'].map(valueOf).join(', ');
    adjust('Board', 1);
    adjust('Lock', 1);
    expect(chosen()).toBe('Exact only, Classic, Whole game');
    adjust('Board', 1);
    adjust('Game', 1);
    adjust('Lock', 1);
    expect(chosen()).toBe('Fibber, Easy, Puzzle');
    adjust('Lock', 1);
    adjust('Lock', 1);
    expect(chosen()).toBe('Time lock, Easy, Whole game');
  });

  test('looking through the locks loses no choice, and saves none', () => {
    const { context, adjust, valueOf } = opened();
    adjust('Board', 1);
    adjust('Lock', 1);
    adjust('Lock', -1);
    expect(valueOf('Board')).toBe('Super');
    adjust('Lock', 1);
    expect(context.preferences.current.setups.boards.rules).toEqual(
      offeredRules('super', undefined),
    );
  });

  test("the Board picker comes back to the player's own", () => {
    const rules = { ...CLASSIC_RULES, pegs: 5, tries: 12 };
    const setups = { boards: { rules, grade: 'easy', strength: 'perfect' } };
    const context = testContext({ preferences: { setups } });
    const { adjust, choose } = visit(context, freePlayScreen);
    adjust('Board', 1);
    adjust('Board', -1);
    choose('Start');
    expect(boardInPlay(context).rules).toEqual(rules);
  });

  test('Your own board starts a whole game, even if a puzzle was picked', () => {
    const { context, adjust, choose } = opened();
    adjust('Game', 1);
    choose('Your own board');
    choose('Start');
    expect([gameInPlay(context).mode, boardInPlay(context).tries]).toEqual(['boards', 10]);
  });

  test.each(MACHINE_IDS)('shows each lock at work, whole, on the %s', (machine) => {
    const page = visit(testContext({ preferences: { machine } }), freePlayScreen);
    for (const lock of LOCK_IDS) {
      page.adjust('Lock', 1);
      const picture = paint(machineById(machine), page.view(), after(LATER));
      expect(page.view().blocks[0].rule).toBe(say.locks[lock].rule);
      expect([...pictureFaults(machine, picture), ...wordFaults(page.view(), picture)]).toEqual([]);
    }
  });

  test("a seed's game with no --lock has none of the new locks, whichever was played last", () => {
    const { context, adjust, choose } = opened();
    adjust('Lock', 1);
    choose('Start');
    expect(gameNamed(context, 'boards', 'hello').game.board.rules).toEqual(CLASSIC_RULES);
  });

  test.each([
    [-1, 0, 'devious', ['devious']],
    [1, 1, 'puzzle', ['exact']],
    [1, 0, 'boards', ['exact']],
  ])('deals each kind of game in its own mode (%#)', (lockStep, puzzles, mode, locks) => {
    const { context, adjust, choose } = opened();
    adjust('Lock', lockStep);
    if (puzzles) adjust('Game', 1);
    choose('Start');
    expect(gameInPlay(context)).toMatchObject({ mode, board: { rules: { locks } } });
  });

  test("Fibber's example lies in its second row, as its words say", () => {
    const { adjust, view } = opened();
    adjust('Lock', 1);
    adjust('Lock', 1);
    expect(
      view()
        .blocks[0].frames.at(-1)
        .map(({ truth }) => truth !== undefined),
    ).toEqual([false, true, false]);
  });
});
