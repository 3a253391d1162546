import { describe, expect, it } from 'vitest';
import { LOCK_IDS, type LockId } from '../../../../src-shared/lock-ids';
import { MACHINE_IDS, type MachineId } from '../../../../src-shared/machine-ids';
import { SAFE_IDS } from '../../../../src-shared/run-ids';
import type { BoardView } from '../../../model/board-view';
import type { PageView } from '../../../model/view';
import { DEVICES } from '../../../testing/gallery';
import {
  doorsPage,
  doorTo,
  HEIST_PAGES,
  safeBoard,
  type SafeBoard,
} from '../../../testing/heist-views';
import { layoutFaults, pictureFaults, pixelsOf } from '../../../testing/picture-faults';
import { after, LATER } from '../../../testing/views';
import { wordFaults } from '../../../testing/word-faults';
import { machineById } from '../..';
import type { Moment } from '../../display/moment';
import { paint } from '../../machine';
import type { Sheet } from '../sheet';

type Painted = BoardView | PageView;

const LONGEST_MOTION_MS = 5000;
const SIZES = [
  [3, 3],
  [3, 7],
  [4, 5],
  [4, 6],
  [4, 7],
  [4, 8],
  [5, 5],
  [5, 6],
  [5, 7],
] as const;
const LOCKS: readonly (readonly LockId[])[] = [
  [],
  ['fibber'],
  ['stiff'],
  ['hilo', 'late'],
  ['hilo', 'stiff'],
  ['fibber', 'late'],
  ['fibber', 'stiff'],
];

const sheetOf = (machine: MachineId, view: Painted, moment = after(LATER)): Sheet =>
  paint(machineById(machine), view, moment) as Sheet;

const namesIn = ({ figures }: Sheet): string[] => figures.map(({ name }) => name);

/** Every picture from the move until the painter asks for no more. */
function framesOf(machine: MachineId, view: Painted, options: Partial<Moment> = {}): Sheet[] {
  const frames: Sheet[] = [];
  for (let ms = 0; ms < Infinity;) {
    expect(ms).toBeLessThan(LONGEST_MOTION_MS);
    const moment = { ...after(LATER, options), sinceMove: after(ms).sinceMove };
    frames.push(sheetOf(machine, view, moment));
    ms += moment.sinceMove.nextChangeIn;
  }
  return frames;
}

describe.each(MACHINE_IDS)('the Run on the %s', (machine) => {
  const faultsOf = (view: Painted, sheet = sheetOf(machine, view)): string[] => [
    ...pictureFaults(machine, sheet),
    ...wordFaults(view, sheet),
  ];

  it.each(Object.entries(HEIST_PAGES))('paints every frame of the page: %s', (_, view) => {
    expect(framesOf(machine, view).flatMap((sheet) => faultsOf(view, sheet))).toEqual([]);
    expect(framesOf(machine, view, { calm: true })).toHaveLength(1);
    const plain = sheetOf(machine, view, after(LATER, { highContrast: true }));
    expect(layoutFaults(plain)).toEqual([]);
    const chosen = plain.hotspots.flatMap(({ intent }) =>
      intent.kind === 'choose' ? intent.index : [],
    );
    expect([...new Set(chosen)]).toEqual(view.items.map((__, index) => index));
  });

  it.each(SAFE_IDS)('paints the %s behind a door and on its board', (safe) => {
    const doors = LOCK_IDS.map((lock) => doorTo(safe, { locks: [lock] }));
    const views = [
      doorsPage(doors.slice(0, 1)),
      doorsPage(doors.slice(1, 4)),
      doorsPage(doors.slice(4)),
      safeBoard(machine, { pegs: 5, symbols: 5, safe: { safe } }),
    ];
    expect(views.flatMap((view) => faultsOf(view))).toEqual([]);
  });

  it.each(Object.keys(DEVICES) as (keyof typeof DEVICES)[])(
    'has room for every word with the %s',
    (device) => {
      const boards = SIZES.flatMap(([pegs, symbols]) =>
        LOCKS.flatMap((locks): SafeBoard[] => [
          { pegs, symbols, locks, device, misses: 0, knowsRules: false },
          { pegs, symbols, locks, device, misses: 2 },
          { pegs, symbols, locks, device, misses: 11 },
        ]),
      );
      const faults = boards.flatMap((board) => {
        const view = safeBoard(machine, { ...board, safe: { isAlarmed: true } });
        return [
          view,
          { ...view, message: 'The drill finds a 4 in the second slot of this code.' },
        ].flatMap((each) => {
          const sheet = sheetOf(machine, each);
          return [...layoutFaults(sheet), ...wordFaults(each, sheet)].map(
            (fault) => `${JSON.stringify(board)}: ${fault}`,
          );
        });
      });
      expect(faults).toEqual([]);
    },
  );

  it.each<SafeBoard>([
    { safe: { isAlarmed: true } },
    { pegs: 5, symbols: 7, locks: ['fibber'], safe: { isAlarmed: true } },
    { pegs: 3, ending: 'won', safe: { safe: 'judge', isBoss: true } },
    { pegs: 5, ending: 'won', misses: 5 },
    { ending: 'lost', safe: { isAlarmed: true } },
  ])('paints every frame after a move: %j', (board) => {
    const view = safeBoard(machine, board);
    expect(framesOf(machine, view).flatMap((sheet) => pictureFaults(machine, sheet))).toEqual([]);
  });

  it('has room for a result with five choices', () => {
    const view = safeBoard(machine, { pegs: 5, ending: 'won' });
    const crowded = { ...view, choices: ['Go on', 'Review', 'Copy', 'Scores', 'Home'] };
    expect(faultsOf(crowded)).toEqual([]);
    expect(namesIn(sheetOf(machine, crowded))).toContain('+1,200');
  });

  it('opens the safe and counts the loot only after the needle has swung right over', () => {
    const frames = framesOf(machine, safeBoard(machine, { ending: 'won' })).map(namesIn);
    const fallen = frames.findIndex((names) => names.includes('dial 100'));
    expect(fallen).toBeGreaterThan(0);
    expect(frames.findIndex((names) => names.includes('11,200'))).toBeGreaterThan(fallen);
    expect(frames.findIndex((names) => names.includes('hoard'))).toBeGreaterThan(fallen);
    expect(frames.at(-1)).toEqual(expect.arrayContaining(['hoard', '12,400']));
  });

  it('colours a result by whether it beat par, met it or went over', () => {
    const sheet = sheetOf(machine, HEIST_PAGES.escaped as PageView);
    const colours = pixelsOf(sheet);
    const papers = ['4/5', '5/5', '6/5', '7/5'].map((result) => {
      const { x = 0, y = 0 } = sheet.figures.find(({ name }) => name === result) ?? {};
      return colours.at(x - 2, y);
    });
    expect([new Set(papers).size, papers[2]]).toEqual([3, papers[3]]);
  });

  it('keeps a safe shut that was not cracked', () => {
    expect(namesIn(sheetOf(machine, safeBoard(machine, { ending: 'lost' })))).not.toContain(
      'hoard',
    );
  });

  it.each<SafeBoard>([{ safe: { isAlarmed: true } }, { ending: 'won' }])(
    'adds no motion when calm: %j',
    (board) => {
      const view = safeBoard(machine, board);
      const withoutSafe = framesOf(machine, { ...view, safe: null }, { calm: true });
      expect(framesOf(machine, view, { calm: true })).toHaveLength(withoutSafe.length);
    },
  );
});
