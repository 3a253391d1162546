// Every board and page of a duel has room for its words, on both machines.
import { describe, expect, test } from 'vitest';
import { STRENGTHS } from '../../../src-shared/engine/board';
import { codeAt } from '../../../src-shared/engine/code';
import { VARIANT_RULES } from '../../../src-shared/engine/rules';
import { contestStandingOf } from '../../../src-shared/games/contest-standing';
import { MACHINE_IDS } from '../../../src-shared/machine-ids';
import { range } from '../../../src-shared/numbers';
import { duellists, missOf, playTurns } from '../../../src-shared/testing/contestant';
import { dealt } from '../../../src-shared/testing/games';
import { Player } from '../../../src-shared/testing/player';
import { machineById } from '../../machines';
import { rowPlaces } from '../../machines/large/board/places';
import { paint } from '../../machines/machine';
import { MOODS } from '../../model/rival-view';
import { remarkOf, SITUATIONS } from '../../model/rival-words';
import { contestSeat } from '../../testing/contest-seat';
import { testContext } from '../../testing/context';
import { DEVICES } from '../../testing/gallery';
import { layoutFaults, pictureFaults, pixelsOf } from '../../testing/picture-faults';
import { after, LATER } from '../../testing/views';
import { wordFaults } from '../../testing/word-faults';
import { duelReviewScreen } from './duel-review';
import { duelScreen } from './duel-screen';

const WIDEST = ['WWW', 'MMM'];
const LONG_TALLIES = [WIDEST, ['WWW', 'Oracle']].map((names) => ({
  names,
  wins: [12, 12],
  draws: 12,
}));
const STANDING = { ...contestStandingOf([]), tallies: LONG_TALLIES };

describe.each(MACHINE_IDS)('on the %s', (machine) => {
  const { pictureOf, sit } = contestSeat(machine, STANDING);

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
      await board.expectWhole('hand-over');
      board.choose('Ready');
      await board.expectWhole();
      expect(
        pictureOf(board.view())
          .figures.map(({ name }) => name)
          .join(' '),
      ).toMatch(/stays hidden|other pad/);
      board.send({ kind: 'fill' }, { kind: 'hint' }, { kind: 'choose', index: 0 });
      await board.expectWhole('check-code');
      board.context.time.now += LATER;
      board.choose('Set it');
      await board.expectWhole('hand-over');
      board.choose('Ready');
      await board.expectWhole();
    }
  });

  test.each(STRENGTHS)('the %s rival has five faces, each unlike the others', (sitter) => {
    const { view } = sit(duellists({ rival: sitter }).enter('1234'));
    const faces = MOODS.map((mood) => {
      const { rival } = view();
      const changed = { ...rival, face: { sitter, mood } };
      const colourAt = pixelsOf(pictureOf({ ...view(), rival: changed }));
      const { x, y, width, height } = pictureOf(view()).figures.find(({ name }) =>
        name.startsWith(sitter),
      );
      return range(width * height).map((at) =>
        colourAt(x + (at % width), y + Math.floor(at / width)),
      );
    });
    for (const [index, face] of faces.entries())
      for (const other of faces.slice(0, index))
        expect(face.filter((colour, at) => colour !== other[at]).length).toBeGreaterThan(150);
  });

  test.each(Object.entries(VARIANT_RULES))(
    'every line of every rival fits, wherever it is said on the %s board',
    (_, rules) => {
      const chasing = (rows) => {
        const player = playTurns(duellists({ rival: 'simple' }, { rules }), 2);
        player.byKind({ kind: 'next-turn' });
        for (let row = 0; row < rows; row++) player.insistOn(missOf(player.board));
        return player;
      };
      const watching = duellists({ rival: 'simple' }, { rules }).enter(codeAt(rules, 77));
      const marking = new Player(dealt({ mode: 'machine-breaks', rules }));
      for (const player of [watching, marking, ...[1, 7, 9].map(chasing)]) {
        const view = sit(player).view();
        const faults = STRENGTHS.flatMap((strength) =>
          SITUATIONS.flatMap((situation) => {
            const changed = { ...view.rival, ...remarkOf(strength, situation) };
            const picture = pictureOf({ ...view, rival: changed });
            return [...layoutFaults(picture), ...wordFaults({ ...view, rival: changed }, picture)];
          }),
        );
        expect([...pictureFaults(machine, pictureOf(view)), ...faults]).toEqual([]);
      }
    },
  );

  test.each([1, 2, 8, 10, 11])('the row to beat is marked when it is %i', async (cost) => {
    const player = playTurns(duellists({ rival: 'simple' }), cost);
    player.byKind({ kind: 'next-turn' });
    const board = sit(player);
    const view = board.view();
    const [marked, bare] = [view, { ...view, target: null }].map((each) =>
      pixelsOf(pictureOf(each)),
    );
    const { y } = rowPlaces(pictureOf(view), view, Math.min(cost, 10) - 1).tab;
    expect(range(100).some((x) => marked(x, y + 4) !== bare(x, y + 4))).toBe(true);
    expect(view.target.label).toBe(cost > 10 ? 'To win' : 'To beat');
    await board.expectWhole();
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
