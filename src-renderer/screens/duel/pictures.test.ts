// Every board and page of a duel has room for its words, on both machines and in every language.
import { beforeEach, describe, expect, test } from 'vitest';
import { STRENGTHS } from '../../../src-shared/engine/board';
import { codeAt } from '../../../src-shared/engine/code';
import { VARIANT_RULES } from '../../../src-shared/engine/rules';
import { contestStandingOf } from '../../../src-shared/games/contest-standing';
import { loadCatalogue } from '../../../src-shared/languages';
import { range } from '../../../src-shared/numbers';
import { duellists, missOf, playTurns } from '../../../src-shared/testing/contestant';
import { dealt } from '../../../src-shared/testing/games';
import { Player } from '../../../src-shared/testing/player';
import { machineById } from '../../machines';
import { rowPlaces } from '../../machines/large/board/places';
import { paint } from '../../machines/machine';
import { MOODS } from '../../model/rival-view';
import { remarkOf, SITUATIONS } from '../../model/rival-words';
import { say, speakFrom } from '../../model/say';
import { contestSeat } from '../../testing/contest-seat';
import { testContext } from '../../testing/context';
import { EVERY_PAIR } from '../../testing/every-pair';
import { DEVICES } from '../../testing/gallery';
import { shareOf } from '../../testing/in-turn';
import { layoutFaults, pictureFaults, pixelsOf } from '../../testing/picture-faults';
import { after, LATER } from '../../testing/views';
import { wordFaults } from '../../testing/word-faults';
import { talliesScreen } from '../records/tallies-screen';
import { scoreboardScreen } from './after-turn';
import { duelReviewScreen } from './duel-review';
import { duelScreen } from './duel-screen';

const WIDEST = ['WWW', 'MMM'];
const LONG_TALLIES = [WIDEST, ['WWW', 'Oracle']].map((names) => ({
  names,
  wins: [12, 12],
  draws: 12,
}));
const STANDING = { ...contestStandingOf([]), tallies: LONG_TALLIES };

describe.each(EVERY_PAIR)('in %s on the %s', (language, machine) => {
  beforeEach(async () => speakFrom(await loadCatalogue(language)));

  const { pictureOf, sit } = contestSeat(machine, STANDING);

  test.each(Object.entries(VARIANT_RULES))('a duel on the %s board is whole', async (_, rules) => {
    const terms = { initials: WIDEST, rounds: 5 };
    for (const input of [
      ...Object.values(DEVICES),
      ...['spare', 'disputed'].map((padInTurn) => ({ ...DEVICES.pad, padInTurn })),
    ]) {
      const board = sit(playTurns(duellists(terms, { rules }), 11, 11), input);
      await board.expectWhole();
      board.pick('scoreboard');
      await board.expectWhole('scoreboard');
      board.pick('next-round');
      await board.expectWhole('hand-over');
      board.pick('ready');
      await board.expectWhole();
      if (language === 'en')
        expect(
          pictureOf(board.view())
            .figures.map(({ name }) => name)
            .join(' '),
        ).toMatch(/stays hidden|other pad/);
      board.send({ kind: 'fill' }, { kind: 'hint' }, { kind: 'choose', index: 0 });
      await board.expectWhole('check-code');
      board.context.time.now += LATER;
      board.pick('set-it');
      await board.expectWhole('hand-over');
      board.pick('ready');
      await board.expectWhole();
    }
  });

  test.each(shareOf(STRENGTHS, language))(
    'the %s rival has five faces, each unlike the others',
    (sitter) => {
      const { view } = sit(duellists({ rival: sitter }).enter('1234'));
      const faces = MOODS.map((mood) => {
        const { rival } = view();
        const changed = { ...rival, face: { sitter, mood } };
        const colours = pixelsOf(pictureOf({ ...view(), rival: changed }));
        const { x, y, width, height } = pictureOf(view()).figures.find(({ name }) =>
          name.startsWith(sitter),
        );
        return range(width * height).map((at) =>
          colours.at(x + (at % width), y + Math.floor(at / width)),
        );
      });
      for (const [index, face] of faces.entries())
        for (const other of faces.slice(0, index))
          expect(face.filter((colour, at) => colour !== other[at]).length).toBeGreaterThan(150);
    },
  );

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

  test.each(STRENGTHS)('the %s robot is whole on every page, with every remark', async (rival) => {
    const terms = { initials: WIDEST, rounds: 3, rival };
    const rules = VARIANT_RULES.super;
    await sit(duellists(terms, { rules }).enter('12345')).expectWhole();
    for (const turns of [
      [4],
      [4, 13],
      [4, 5, 4, 5, 4, 5],
      [13, 2, 13, 2, 13, 2],
      [4, 4, 4, 4, 4, 4],
    ])
      await sit(playTurns(duellists(terms, { rules }), ...turns)).expectWhole();
    const won = playTurns(duellists(terms), 2, 11, 2, 11, 2, 11);
    const end = sit(won);
    end.pick('final-score');
    await end.expectWhole('ceremony');
    await sit(won, {}, talliesScreen).expectWhole('tallies');
    const scoreboard = sit(won, {}, (context) => scoreboardScreen(context, won.game)).view();
    const setup = sit(won, {}, duelScreen);
    setup.choose(say.modes.byId['machine-breaks'].name);
    const faults = [scoreboard, setup.view()].flatMap((page) =>
      SITUATIONS.flatMap((situation) => {
        const head = {
          ...page.blocks[0],
          name: say.rivals.names[rival],
          ...remarkOf(rival, situation),
        };
        return layoutFaults(pictureOf({ ...page, blocks: page.blocks.with(0, head) }));
      }),
    );
    expect(faults).toEqual([]);
  });

  test.each([1, 2, 8, 10, 11])('the row to beat is marked when it is %i', async (cost) => {
    const player = playTurns(duellists({ rival: 'simple' }), cost);
    player.byKind({ kind: 'next-turn' });
    const board = sit(player);
    const view = board.view();
    const [marked, bare] = [view, { ...view, target: null }].map((each) =>
      pixelsOf(pictureOf(each)),
    );
    const { y } = rowPlaces(pictureOf(view), view, Math.min(cost, 10) - 1).tab;
    expect(range(100).some((x) => marked.at(x, y + 4) !== bare.at(x, y + 4))).toBe(true);
    expect(view.target.label).toBe(cost > 10 ? say.duel.board.toWin : say.duel.board.toBeat);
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
      end.pick('final-score');
      await end.expectWhole('ceremony');
      end.pick('scores');
      await end.expectWhole('scoreboard');
      end.pick('review');
      await end.expectWhole('duel-review');
    },
  );
});

test.each(EVERY_PAIR)(
  "in %s on the %s, a robot's estimated skill is whole, and says about",
  async (language, machine) => {
    speakFrom(await loadCatalogue(language));
    const { game } = playTurns(
      duellists({ rival: 'perfect', rounds: 1 }, { rules: VARIANT_RULES.super }),
      4,
      5,
    );
    const context = testContext({ game, preferences: { machine } });
    context.gradings.known = { get: () => ({ skill: 100, isExact: false }) };
    const view = duelReviewScreen(context, game).view();
    expect(view.blocks[0].figures[1]).toEqual([
      say.duel.review.skillOf({ name: say.rivals.names.perfect }),
      say.results.estimate({ skill: 100 }),
    ]);
    expect(layoutFaults(paint(machineById(machine), view, after(LATER)))).toEqual([]);
  },
);
