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

  test("a long note takes the prompt's line, and a short one leaves it", async () => {
    const { view } = await arriveAt('Coach', machine);
    const note = 'This note is so long that it needs both of the lines at the foot.';
    expect(namesIn({ ...view, note }).join(' ')).toContain(note);
    expect(namesIn({ ...view, note })).not.toContain(view.prompt);
    expect(namesIn({ ...view, note: 'Short.' })).toContain(view.prompt);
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
