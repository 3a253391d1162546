import { expect, test } from 'vitest';
import { LEVEL_IDS } from '../../../src-shared/course/levels';
import { CLASSIC_RULES } from '../../../src-shared/engine/rules';
import { withGame } from '../../../src-shared/games/level';
import { MACHINE_IDS } from '../../../src-shared/machine-ids';
import { crack, duellists, finishedRun, playTurns } from '../../../src-shared/testing/contestant';
import { dealt, gameOf } from '../../../src-shared/testing/games';
import { Player } from '../../../src-shared/testing/player';
import { machineById } from '../../machines';
import { paint } from '../../machines/machine';
import { endOf } from '../../model/cue';
import { boardOf } from '../../testing/gallery';
import { after } from '../../testing/views';
import { presenterOf } from '.';

const present = (game) => presenterOf({ present }, game);
const triumphOf = (game) => present(game).triumph();
const wonIn = (guesses) => gameOf('1234', [...Array(guesses - 1).fill('1111'), '1234']);

test('a quicker win is a greater triumph, unless it had help', () => {
  expect([1, 4, 5, 6, 7, 10].map(wonIn).map(triumphOf)).toEqual([3, 3, 2, 2, 1, 1]);
  expect(triumphOf({ ...wonIn(2), assisted: true })).toBe(1);
});

test('feats stand in one order across the modes, each size with a headline of its own', () => {
  const level = (id) => crack(new Player(dealt({ mode: 'course', level: id }))).game;
  const tiny = { ...CLASSIC_RULES, pegs: 3, symbols: 4 };
  const tapeBut = (id) =>
    Object.fromEntries(
      LEVEL_IDS.filter((each) => each.startsWith('1-') && each !== id).map((each) => [
        each,
        { stars: 1, gameId: each },
      ]),
    );
  const last = level('1-1');
  const sized = (game, standing = {}) => {
    const context = { course: { standing }, present: (each) => presenterOf(context, each) };
    const { triumph, headline } = context.present(game);
    return [triumph(), headline()];
  };
  expect([
    sized(level('1-1')),
    sized(gameOf('123', ['123'], { rules: tiny })),
    sized(wonIn(6)),
    sized(wonIn(3)),
    sized(last, withGame(tapeBut('1-1'), last)),
    sized(playTurns(duellists({ rounds: 1 }), 6, 5).game),
    sized(finishedRun(9).game),
  ]).toEqual([
    [1, 'Passed!'],
    [1, 'Cracked!'],
    [2, 'Well done!'],
    [3, 'Brilliant!'],
    [4, 'Champion!'],
    [4, expect.stringMatching(/ wins!$/)],
    [4, 'Champion!'],
  ]);
});

test.each(MACHINE_IDS)('on the %s a greater feat has a much longer show and fanfare', (id) => {
  const machine = machineById(id);
  const view = boardOf(wonIn(2), id).view();
  function showMs(triumph) {
    let ms = 0;
    for (;;) {
      const moment = after(ms);
      paint(machine, { ...view, result: { ...view.result, triumph } }, moment);
      if (moment.sinceMove.nextChangeIn === Infinity) return ms;
      ms += moment.sinceMove.nextChangeIn;
    }
  }
  const soundMs = (triumph) =>
    endOf(
      machine.notesFor({ kind: 'marks', score: view.rows[1], pegs: 4, status: 'won', triumph }),
    );
  for (const lengthOf of [showMs, soundMs]) {
    for (const triumph of [2, 3, 4])
      expect(lengthOf(triumph) - lengthOf(triumph - 1)).toBeGreaterThan(600);
    expect(lengthOf(4)).toBeLessThan(5000);
  }
});
