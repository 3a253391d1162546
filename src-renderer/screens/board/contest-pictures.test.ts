// Every board and page of a run has room for its words, on both machines.
import { describe, expect, test } from 'vitest';
import { contestStandingOf } from '../../../src-shared/games/contest-standing';
import { doorsAhead, hasNextSafe, jobOf } from '../../../src-shared/games/run-standing';
import { ALL_DOORS } from '../../../src-shared/heist/building';
import { doorText } from '../../../src-shared/heist/safe';
import { TOOLS } from '../../../src-shared/heist/tools';
import { MACHINE_IDS } from '../../../src-shared/machine-ids';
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
import { say } from '../../model/say';
import { contestSeat } from '../../testing/contest-seat';
import { DEVICES } from '../../testing/gallery';
import { LATER } from '../../testing/views';
import { homeScreen } from '../home/home-screen';
import { runScreen } from '../run/run-screen';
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
const atEverySafe = () => Array.from(AT_EVERY_SAFE.values(), (game) => new Player(game));

describe.each(MACHINE_IDS)('on the %s', (machine) => {
  const { pictureOf, sit } = contestSeat(machine, STANDING);

  test.each(Object.keys(DEVICES))(
    'each safe is whole with a %s, and says what to press',
    async (device) => {
      for (const player of atEverySafe()) {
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
      result.choose('Go on');
      if (result.name() === 'swap') {
        await result.expectWhole('swap');
        result.send({ kind: 'fire' });
      }
      await result.expectWhole('doors');
      result.choose('Kit');
      await result.expectWhole('kit');
    }
  });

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
      board.choose('Use it');
    }
    await board.expectWhole();
  });

  test("a run's end and its page are whole", async () => {
    const end = sit(finishedRun(9));
    end.choose('Final score');
    await end.expectWhole('vault');
    end.choose('Continue');
    await end.expectWhole('initials');
    end.choose('Done');
    await end.expectWhole('route');
    end.choose('Scores');
    await end.expectWhole('scores');
    end.choose('Back', 'Review');
    end.context.solver.finish();
    await end.expectWhole('review');
    end.choose('All safes');
    await end.expectWhole('takings');
    const caught = sit(finishedRun(0));
    await caught.expectWhole();
    caught.choose('Final score');
    await caught.expectWhole('route');
    await sit(runnerAt(5), {}, homeScreen).expectWhole('menu');
    for (const player of [runnerAt(9), duellists()])
      await sit(player, {}, runScreen).expectWhole('run');
  });
});
