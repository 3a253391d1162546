// How to play and the pages that start a game have room for their words, in every language and on both machines.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { LOCK_IDS } from '../../../src-shared/lock-ids';
import { MODES } from '../../../src-shared/mode-ids';
import { range } from '../../../src-shared/numbers';
import { crack } from '../../../src-shared/testing/contestant';
import { dealt } from '../../../src-shared/testing/games';
import { Player } from '../../../src-shared/testing/player';
import { machineById } from '../../machines';
import { paint } from '../../machines/machine';
import { EVERY_PAIR } from '../../testing/every-pair';
import { layoutFaults } from '../../testing/picture-faults';
import { arriveAt } from '../../testing/tour';
import { fromHome, playing } from '../../testing/tour/stop';
import { after, LATER } from '../../testing/views';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe.each(EVERY_PAIR)('in %s on the %s', (language, machine) => {
  const pictureOf = ({ view }) => paint(machineById(machine), view, after(LATER));
  const indexOf = ({ view }, id) => view.items.findIndex((item) => item.id === id);
  const turn = (sitting, id) =>
    sitting.app.dispatch({ kind: 'adjust', index: indexOf(sitting, id), step: 1 });

  /** With each item selected. */
  function faultsOf(sitting) {
    return sitting.view.items.flatMap((_, index) => {
      sitting.app.dispatch({ kind: 'select', index });
      const picture = pictureOf(sitting);
      const { prompt, note } = sitting.view;
      const isPrompted = picture.figures.some(({ name }) => name === prompt);
      return [...layoutFaults(picture), ...(isPrompted ? [] : [`"${note}" hides the prompt`])];
    });
  }

  test('each lesson of How to play is shown whole', async () => {
    const sitting = await arriveAt('How to play', machine, language);
    const faults = range(5).flatMap(() => {
      const found = layoutFaults(pictureOf(sitting));
      sitting.app.dispatch({ kind: 'choose', index: 0 });
      return found;
    });
    expect(faults).toEqual([]);
  });

  test.each(['The original', 'Course', 'Tape', 'Your own board', 'Play, with games under way'])(
    'no note on %s hides its prompt',
    async (stop) => {
      expect(faultsOf(await arriveAt(stop, machine, language))).toEqual([]);
    },
  );

  test('Free play is shown whole with each lock, board and kind of game', async () => {
    const sitting = await arriveAt('Home', machine, language);
    await fromHome(sitting, 'play', 'modes');
    const turns = { lock: LOCK_IDS.length + 1, game: 4, board: 4 };
    const faults = Object.entries(turns).flatMap(([id, count]) =>
      range(count).flatMap(() => {
        turn(sitting, id);
        return faultsOf(sitting);
      }),
    );
    expect([...new Set(faults)]).toEqual([]);
  });

  test('Home has room for each way that the daily can have gone', async () => {
    const sitting = await arriveAt('Home', machine, language);
    const { daily } = sitting.app.stores;
    const faults = [3, 9, 10].flatMap((misses) => {
      const { game } = crack(new Player(dealt({ mode: 'daily' })), misses);
      return [game, { ...game, practice: true }].flatMap((played) => {
        daily.standing = { ...daily.standing, game: played };
        return layoutFaults(pictureOf(sitting));
      });
    });
    expect(faults).toEqual([]);
  });

  test("a click too many on a page's Back chooses nothing on Home", async () => {
    const sitting = await arriveAt('Settings', machine, language);
    const index = indexOf(sitting, 'back');
    const back = pictureOf(sitting).hotspots.find(({ intent }) => intent.index === index);
    await fromHome(sitting);
    const isUnderBack = ({ x, y, width, height }) =>
      x + width > back.x && x < back.x + back.width && y + height > back.y;
    expect(pictureOf(sitting).hotspots.filter(isUnderBack)).toEqual([]);
  });

  test('Home and Play have room to name a game of each mode', async () => {
    const sitting = await arriveAt('Home', machine, language);
    const faults = [];
    for (const mode of MODES) {
      await playing(sitting, new Player({ ...dealt({ mode }), id: mode }).enter('1122'));
      await fromHome(sitting);
      faults.push(...layoutFaults(pictureOf(sitting)));
      await fromHome(sitting, 'play');
      faults.push(...layoutFaults(pictureOf(sitting)));
    }
    await fromHome(sitting, 'play', 'under-way');
    expect([...faults, ...faultsOf(sitting)]).toEqual([]);
  });
});
