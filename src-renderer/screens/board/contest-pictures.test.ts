// Every board and page of a run and a duel has room for its words, on both machines.
import { describe, expect, test, vi } from 'vitest';
import { STRENGTHS } from '../../../src-shared/engine/board';
import { VARIANT_RULES } from '../../../src-shared/engine/rules';
import { contestStandingOf } from '../../../src-shared/games/contest-standing';
import { SAFES } from '../../../src-shared/games/safes';
import { MACHINE_IDS } from '../../../src-shared/machine-ids';
import { range } from '../../../src-shared/numbers';
import {
  crack,
  duellists,
  finishedRun,
  missOf,
  playTurns,
  runnerAt,
  signedRun,
} from '../../../src-shared/testing/contestant';
import { machineById } from '../../machines';
import { paint } from '../../machines/machine';
import { testContext } from '../../testing/context';
import { DEVICES } from '../../testing/gallery';
import { layoutFaults, pictureFaults } from '../../testing/picture-faults';
import { after, LATER } from '../../testing/views';
import { visit } from '../../testing/visit';
import { duelReviewScreen } from '../duel/duel-review';
import { duelScreen } from '../duel/duel-screen';
import { homeScreen } from '../home/home-screen';
import { runScreen } from '../run/run-screen';
import { boardScreen } from './board-screen';

const WIDEST = ['WWW', 'MMM'];
const FULL_SCORES = contestStandingOf(
  range(10).map((n) => signedRun(`r${n}`, `s${n}`, 9, 'WWW').game),
);
const LONG_TALLIES = [WIDEST, ['WWW', 'Oracle']].map((names) => ({
  names,
  wins: [12, 12],
  draws: 12,
}));
const STANDING = { ...FULL_SCORES, tallies: LONG_TALLIES };

describe.each(MACHINE_IDS)('on the %s', (machine) => {
  const pictureOf = (view) => paint(machineById(machine), view, after(LATER));

  function sit({ saved }, input, screenOf = boardScreen, knowsRules = true) {
    const context = testContext({
      saved,
      preferences: { machine, knowsRules },
      replies: { contestStanding: () => STANDING },
    });
    Object.assign(context.input, input);
    context.time.now = LATER;
    const place = visit(context, screenOf);
    /** Colours are slow to check, so on a page they are checked with one selection only. */
    async function expectWhole(name = 'board') {
      await vi.waitUntil(() => place.name() === name, { interval: 1 });
      await Promise.resolve();
      const view = place.view();
      const others = (view.items ?? []).map(({ note = '' }, selected) => ({
        ...view,
        selected,
        note,
      }));
      const faults = others.flatMap((other) => layoutFaults(pictureOf(other)));
      expect([...pictureFaults(machine, pictureOf(view)), ...faults], view.heading ?? name).toEqual(
        [],
      );
    }
    return { ...place, context, expectWhole };
  }

  test.each(Object.keys(DEVICES))(
    'each safe is whole with a %s, and says what to press',
    async (device) => {
      for (const safe of range(SAFES.length)) {
        const player = runnerAt(safe + 1, safe % 2 ? 'count' : 'peek');
        await sit(player, DEVICES[device], boardScreen, false).expectWhole();
        const board = sit(player.enter(missOf(player.board)), DEVICES[device]);
        await board.expectWhole();
        const words = pictureOf(board.view())
          .figures.map(({ name }) => name)
          .join(' ');
        expect(words).toContain(board.view().prompts[0][0].text.split(' ')[0]);
      }
    },
  );

  test.each(['peek', 'count'])('the pages between safes, and of a %s, are whole', async (tool) => {
    for (const safe of range(SAFES.length - 1)) {
      const player = runnerAt(safe + 2, tool);
      const board = sit(player);
      board.send({ kind: 'hint' });
      await board.expectWhole('tool');
      board.choose('Use it');
      await board.expectWhole();
      const result = sit(crack(runnerAt(safe + 1, tool)));
      await result.expectWhole();
      result.choose('Next safe');
      await result.expectWhole('tools');
    }
  });

  test("a run's end and its page are whole", async () => {
    const end = sit(finishedRun(10));
    end.choose('Final score');
    await end.expectWhole('vault');
    end.choose('Continue');
    await end.expectWhole('initials');
    end.choose('Done');
    await end.expectWhole('scores');
    end.choose('Back');
    await end.expectWhole();
    end.choose('Review');
    end.context.solver.finish();
    await end.expectWhole('review');
    end.choose('All safes');
    await end.expectWhole('takings');
    await sit(finishedRun(0)).expectWhole();
    await sit(runnerAt(5), {}, homeScreen).expectWhole('menu');
    for (const player of [runnerAt(9), duellists()])
      await sit(player, {}, runScreen).expectWhole('run');
  });

  test.each(Object.entries(VARIANT_RULES))('a duel on the %s board is whole', async (_, rules) => {
    const terms = { initials: WIDEST, rounds: 5 };
    for (const input of [
      ...Object.values(DEVICES),
      ...['spare', 'disputed'].map((padInTurn) => ({ ...DEVICES.pad, padInTurn })),
    ]) {
      const board = sit(playTurns(duellists(terms, { rules }), 11, 11), input);
      await board.expectWhole();
      board.choose('Scoreboard');
      await board.expectWhole('scoreboard');
      board.choose('Next round');
      await board.expectWhole();
      expect(
        pictureOf(board.view())
          .figures.map(({ name }) => name)
          .join(' '),
      ).toMatch(/stays hidden|other pad/);
      board.send({ kind: 'fill' }, { kind: 'fire' });
      await board.expectWhole('hand-over');
      board.choose('Ready');
      await board.expectWhole();
    }
  });

  test.each([undefined, ...STRENGTHS])(
    'the setup, a turn and the ceremony against %s are whole',
    async (rival) => {
      const terms = { initials: WIDEST, rounds: 5, rival };
      const watching = duellists(terms).enter('1234');
      await sit(watching).expectWhole();
      const setup = sit(watching, {}, duelScreen);
      await setup.expectWhole('duel');
      setup.choose('WWW');
      await setup.expectWhole('initials');

      const end = sit(playTurns(duellists(terms), ...range(10).map((turn) => 10 + (turn % 2))));
      end.choose('Final score');
      await end.expectWhole('ceremony');
      end.choose('Scores');
      await end.expectWhole('scoreboard');
      end.choose('Review');
      await end.expectWhole('duel-review');
    },
  );
});

test.each(MACHINE_IDS)(
  "on the %s, a rival's estimated skill is whole, and says about",
  (machine) => {
    const { game } = playTurns(
      duellists({ rival: 'perfect', rounds: 1 }, { rules: VARIANT_RULES.super }),
      4,
      5,
    );
    const context = testContext({ game, preferences: { machine } });
    context.gradings.known = { get: () => ({ skill: 100, isExact: false }) };
    const view = duelReviewScreen(context, game).view();
    expect(view.blocks[0].figures[1]).toEqual(["Oracle's skill", 'about 100']);
    expect(layoutFaults(paint(machineById(machine), view, after(LATER)))).toEqual([]);
  },
);
