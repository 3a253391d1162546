import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { MACHINE_IDS } from '../../src-shared/machine-ids';
import { machineById } from '../machines';
import { iconOf } from '../machines/large/page/icons';
import { paint } from '../machines/machine';
import { arriveAt } from '../testing/tour';
import { after, LATER } from '../testing/views';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test.each(['Settings', 'Keys', 'Coach', 'Free play', 'Game codes', 'Controls', 'Your data'])(
  'every item of %s has an icon',
  async (stop) => {
    const { items } = (await arriveAt(stop, 'atari')).view;
    expect(items.filter((item) => !iconOf(item)).map(({ id }) => id)).toEqual(['back']);
  },
);

describe.each(MACHINE_IDS)('on the %s', (machine) => {
  const namesIn = (view) =>
    paint(machineById(machine), view, after(LATER)).figures.map(({ name }) => name);

  test('the prompt stays under a note of two lines', async () => {
    const { view } = await arriveAt('Coach', machine);
    const note = 'This note is so long that it needs two of the lines at the foot.';
    const items = view.items.map((item) => ({ ...item, note }));
    const names = namesIn({ ...view, note, items });
    expect(names.join(' ')).toContain(note);
    expect(names).toContain(view.prompt);
  });

  test('a name too long for its portrait is cut short, and the page is still painted', async () => {
    const { view } = await arriveAt('Initials', machine);
    const blocks = [{ ...view.blocks[0], name: 'W'.repeat(40) }];
    const { leftOut, figures } = paint(machineById(machine), { ...view, blocks }, after(LATER));
    expect(leftOut).toEqual([expect.stringMatching(/^W+$/)]);
    expect(figures.map(({ name }) => name)).toContain('Back');
  });

  test("a run's list shows the safe that is selected", async () => {
    const { view } = await arriveAt('Safes of a run', machine);
    for (const selected of [0, 5])
      expect(namesIn({ ...view, selected })).toContain(view.items[selected].safe);
  });

  test('the owl sets a level', async () => {
    expect(namesIn((await arriveAt('Level', machine)).view)).toContain('owl');
  });
});
