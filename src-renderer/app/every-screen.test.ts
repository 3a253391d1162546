import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { MACHINE_IDS } from '../../src-shared/machine-ids';
import { machineById } from '../machines';
import { Sheet } from '../machines/large/sheet';
import { paint } from '../machines/machine';
import { PAGE_THEMES } from '../screens/page/page-names';
import { contactSheet, shotsOf } from '../testing/contact-sheet';
import { EVERY_PAIR } from '../testing/every-pair';
import { DEVICES } from '../testing/gallery';
import { emptyShareOf, faintCells, faintWords } from '../testing/legibility';
import { layoutFaults, pictureFaults, pixelsOf, selectionFaults } from '../testing/picture-faults';
import { arriveAt, STOP_NAMES } from '../testing/tour';
import { after, failOnClippedText, LATER } from '../testing/views';
import { wordFaults } from '../testing/word-faults';

const MOST_EMPTY = 1 / 3;

beforeEach(() => {
  vi.useFakeTimers();
  failOnClippedText();
});
afterEach(() => vi.useRealTimers());

function faultsOf(machine, view, highContrast = false) {
  const picture = paint(machineById(machine), view, after(LATER, { highContrast }));
  const inWords = wordFaults(view, picture);
  if (!(picture instanceof Sheet)) return [...inWords, ...faintCells(picture)];
  const empty = view.kind === 'page' && !view.example ? emptyShareOf(picture) : 0;
  return [
    ...inWords,
    // High contrast is pure white, which the Atari's palette lacks.
    ...(highContrast
      ? [...layoutFaults(picture), ...faintWords(picture, pixelsOf(picture))]
      : pictureFaults(machine, picture)),
    ...selectionFaults(view, picture),
    ...(empty > MOST_EMPTY ? [`${Math.round(100 * empty)}% of it is empty`] : []),
  ];
}

describe.each(EVERY_PAIR)('in %s on the %s', (language, machine) => {
  test.each(STOP_NAMES)('%s can be read, with any device and any item selected', async (stop) => {
    const sitting = await arriveAt(stop, machine, language);
    const faults = faultsOf(machine, sitting.view, true).map((fault) => `high contrast: ${fault}`);
    for (const input of Object.values(DEVICES)) {
      Object.assign(sitting.app.stores.input, { padLayout: 'standard' }, input);
      faults.push(...faultsOf(machine, sitting.view));
    }
    for (const index of (sitting.view.items ?? []).keys()) {
      sitting.app.dispatch({ kind: 'select', index });
      faults.push(...faultsOf(machine, sitting.view));
    }
    expect([...new Set(faults)].join('\n')).toBe('');
  });
});

test("the card is that of the page, and the pad's button for Back does leave it", async () => {
  for (const stop of STOP_NAMES) {
    const sitting = await arriveAt(stop, 'spectrum');
    if (sitting.view.kind !== 'page') continue;
    sitting.app.stores.input.device = 'pad';
    const { name, title, controls } = sitting.view;
    expect(sitting.app.card.value.controls, stop).toEqual(controls);
    const [control] = controls.find(([, effect]) => effect === 'Back') ?? [];
    if (!control) continue;
    sitting.app.dispatch({ kind: control === 'B' ? 'erase' : 'menu' }, 'pad');
    expect([sitting.screen, sitting.view.title], stop).not.toEqual([name, title]);
  }
});

test('the tour comes to every screen', async () => {
  const seen = new Set();
  for (const stop of STOP_NAMES) seen.add((await arriveAt(stop, 'atari')).screen);
  expect([...seen].sort()).toEqual(['board', 'boot', ...Object.keys(PAGE_THEMES)].sort());
});

// `npm run screenshots` names a file for it.
test.runIf(process.env.CONTACT_SHEET)('the contact sheet has room for every stop', async () => {
  const ACROSS = 10;
  const sheet = contactSheet(await shotsOf(STOP_NAMES), ACROSS);
  writeFileSync(process.env.CONTACT_SHEET, sheet);
  const rows = Math.ceil((STOP_NAMES.length * MACHINE_IDS.length) / ACROSS);
  expect(PNG.sync.read(sheet).height).toBeGreaterThan(rows * 400);
});
