// Every board and page of a run has room for its words, on both machines and in every language.
import { beforeEach, describe, expect, test } from 'vitest';
import { contestStandingOf } from '../../../src-shared/games/contest-standing';
import { RUN } from '../../../src-shared/games/run';
import {
  bossOn,
  doorsAhead,
  hasNextSafe,
  jobOf,
  routeOf,
} from '../../../src-shared/games/run-standing';
import { ALL_DOORS } from '../../../src-shared/heist/building';
import { doorText } from '../../../src-shared/heist/safe';
import { RUN_GRADES } from '../../../src-shared/heist/seed';
import { TOOLS } from '../../../src-shared/heist/tools';
import { loadCatalogue } from '../../../src-shared/languages';
import { LOCK_IDS } from '../../../src-shared/lock-ids';
import { range } from '../../../src-shared/numbers';
import { TOOL_IDS } from '../../../src-shared/run-ids';
import {
  crack,
  duellists,
  finishedRun,
  goThrough,
  missOf,
  runner,
  runnerAt,
  runnerWith,
  signedRun,
} from '../../../src-shared/testing/contestant';
import { Player } from '../../../src-shared/testing/player';
import { say, speakFrom } from '../../model/say';
import { contestSeat } from '../../testing/contest-seat';
import { EVERY_PAIR } from '../../testing/every-pair';
import { DEVICES } from '../../testing/gallery';
import { shareOf } from '../../testing/in-turn';
import { LATER } from '../../testing/views';
import { homeScreen } from '../home/home-screen';
import { highScoresScreen } from '../run/high-scores-screen';
import { routeScreen } from '../run/route-screen';
import { endingScreen } from '../run/run-ending';
import { runScreen } from '../run/run-screen';
import { safesScreen } from '../run/safes-screen';
import { boardScreen } from './board-screen';

const FULL_SCORES = contestStandingOf(
  range(10).map((n) => signedRun(`r${n}`, `s${n}`, 9, 'WWW').game),
);
const STANDING = { ...FULL_SCORES, openGrade: 3 };

/** A run at each safe that there is. */
const AT_EVERY_SAFE = new Map();
for (let seed = 0; AT_EVERY_SAFE.size < ALL_DOORS.length; seed++) {
  const player = runner(`seed ${seed}`);
  do {
    const { game } = goThrough(player, seed % 3);
    const { id, rules } = jobOf(game).safe;
    AT_EVERY_SAFE.set(`${id} ${doorText(rules)}`, game);
  } while (hasNextSafe(crack(player).game));
}
/** A new run for each pair of a first safe and the boss that it names. */
const BEFORE_EVERY_BOSS = new Map(
  range(200).map((seed) => {
    const { game } = runner(`seed ${seed}`);
    const { id, rules } = bossOn(game, 1);
    return [[doorText(jobOf(game).safe.rules), id, ...rules.locks].join(), game];
  }),
);
const atEverySafe = () => Array.from(AT_EVERY_SAFE.values(), (game) => new Player(game));

describe.each(EVERY_PAIR)('in %s on the %s', (language, machine) => {
  beforeEach(async () => speakFrom(await loadCatalogue(language)));

  const { pictureOf, sit } = contestSeat(machine, STANDING);

  test('the first safe has room to name any boss, with any device', async () => {
    for (const game of BEFORE_EVERY_BOSS.values())
      for (const device of Object.values(DEVICES))
        await sit(new Player(game), device).expectWhole();
  });

  test.each(Object.keys(DEVICES))(
    'each safe is whole with a %s, and says what to press',
    async (device) => {
      const turn = Object.keys(DEVICES).indexOf(device);
      for (const player of shareOf(atEverySafe(), language, turn)) {
        await sit(player, DEVICES[device], boardScreen, false).expectWhole();
        const board = sit(player.enter(missOf(player.board)), DEVICES[device]);
        await board.expectWhole();
        const words = pictureOf(board.view())
          .figures.map(({ name }) => name)
          .join(' ');
        expect(words).toContain(board.view().prompts.at(-1)[0].text.split(' ')[0]);
      }
    },
  );

  test("each safe's kit, its result and the doors after it are whole", async () => {
    for (const player of atEverySafe()) {
      const board = sit(player);
      board.send({ kind: 'hint' });
      await board.expectWhole('tools');
      const result = sit(crack(player));
      await result.expectWhole();
      if (doorsAhead(player.game).length === 0) continue;
      result.pick('next-safe');
      if (result.name() === 'swap') {
        await result.expectWhole('swap');
        result.send({ kind: 'fire' });
      }
      await result.expectWhole('doors');
      result.pick('kit');
      await result.expectWhole('kit');
    }
  });

  test.each(TOOL_IDS)(
    'the %s is whole as a prize, behind every lock and for a full kit',
    async (tool) => {
      const withPrizes = ({ game }, change) => {
        const { pool, stops } = routeOf(game);
        return new Player({ ...game, ownRoute: { pool, stops: stops.map(change) } });
      };
      const prize = { guesses: 0, tool };
      const first = withPrizes(runner(), (doors) => doors.map((safe) => ({ ...safe, prize })));
      await sit(crack(first)).expectWhole();
      const kit = ['skeleton-key', 'stethoscope', 'gloves', 'stopwatch'].filter(
        (other) => other !== tool,
      );
      const behind = (safe, lock) => ({ ...safe, prize, rules: { ...safe.rules, locks: [lock] } });
      for (const locks of [LOCK_IDS.slice(0, 3), LOCK_IDS.slice(2, 5), LOCK_IDS.slice(4)]) {
        const player = withPrizes(runnerWith(kit.slice(0, 3)), (doors, stop) =>
          stop === 2 ? locks.map((lock) => behind(doors[0], lock)) : doors,
        );
        const result = sit(crack(player));
        result.pick('next-safe');
        if (result.name() === 'swap') result.send({ kind: 'fire' });
        await result.expectWhole('doors');
      }
    },
  );

  test.each(TOOL_IDS)('the %s is whole in the kit, and at work beside two others', async (tool) => {
    const player = runnerWith(
      [tool, ...['wax', 'gloves', 'magnet'].filter((other) => other !== tool)].slice(0, 3),
      'hello',
      2,
    );
    const board = sit(player);
    board.type('1111');
    board.send({ kind: 'fire' });
    board.context.time.now += LATER;
    await board.expectWhole();
    board.type('1234');
    board.send({ kind: 'fire' });
    board.context.time.now += LATER;
    for (const [index, carried] of jobOf(player.game).kit.entries()) {
      if (index === 0) board.send({ kind: 'hint' });
      board.send({ kind: 'select', index });
      await board.expectWhole('tools');
      expect(board.words()).toContain(say.tools.byId[carried].rule);
    }
    if (!TOOLS[tool].usedOn) return;
    board.choose(say.tools.byId[tool].name);
    if (board.name() === 'tool') {
      await board.expectWhole('tool');
      const clicks = pictureOf(board.view()).hotspots.map(({ intent }) => intent);
      expect(clicks).toContainEqual({ kind: 'note', symbol: 2, slot: 1 });
      board.pick('use-it');
    }
    await board.expectWhole();
  });

  test('each grade, and what a run earns, is whole', async () => {
    const street = sit(runner(), {}, runScreen);
    for (let grade = 0; grade < RUN_GRADES.length; grade++) {
      await street.expectWhole('run');
      street.adjust(say.choices.grade.label, 1);
    }
    const { game } = finishedRun(9);
    const practice = { ...game, practice: true };
    const givenUp = RUN.givenUp(runnerAt(8).game);
    for (const [run, news] of [
      [game, { place: 10, openedGrade: 3 }],
      [{ ...game, ownRoute: routeOf(game) }, { place: 10 }],
      [practice],
      [givenUp],
    ]) {
      await sit(runner(), {}, (context) => routeScreen(context, run, news)).expectWhole('route');
      await sit(runner(), {}, (context) => safesScreen(context, run)).expectWhole('takings');
    }
    await sit(runner(), {}, (context) => endingScreen(context, practice)).expectWhole('vault');
    await sit(runner('hello', { practice: true })).expectWhole();
    await sit(new Player(game), {}, highScoresScreen).expectWhole('scores');
  });

  test("a run's end and its page are whole", async () => {
    const end = sit(finishedRun(9));
    end.pick('final-score');
    await end.expectWhole('vault');
    end.pick('continue');
    await end.expectWhole('initials');
    end.pick('done');
    await end.expectWhole('route');
    end.choose(say.run.ending.scores);
    await end.expectWhole('scores');
    end.pick('back', 'review');
    end.context.solver.finish();
    await end.expectWhole('review');
    end.pick('all-safes');
    await end.expectWhole('takings');
    const caught = sit(finishedRun(0));
    await caught.expectWhole();
    caught.pick('final-score');
    await caught.expectWhole('route');
    await sit(runnerAt(5), {}, homeScreen).expectWhole('menu');
    for (const player of [runnerAt(9), duellists()])
      await sit(player, {}, runScreen).expectWhole('run');
  });
});
