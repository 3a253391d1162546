// Made-up views of the Run, at the limits of what its screens may ask for.
import { CLASSIC_RULES } from '../../src-shared/engine/rules';
import type { LockId } from '../../src-shared/lock-ids';
import type { MachineId } from '../../src-shared/machine-ids';
import { range } from '../../src-shared/numbers';
import type { SafeId, ToolId } from '../../src-shared/run-ids';
import type { BoardView } from '../model/board-view';
import type { DoorView, HeistView, RoomView, SafeView } from '../model/heist-view';
import type { ItemView, PageView } from '../model/view';
import { boardOf, DEVICES, missedGame, won } from './gallery';
import { asBoard } from './reading';

const KIT: readonly ToolId[] = ['drill', 'stethoscope', 'dynamite'];
const ROUTE: readonly (readonly SafeId[])[] = [
  ['piggy-bank', 'shop-till', 'doorman'],
  ['wall-safe', 'night-safe', 'judge'],
  ['strongroom', 'bank-vault', 'baron'],
];
const LONG_ROUTE = ROUTE.with(2, ['jewel-case', 'strongroom', 'bank-vault', 'baron']);

/** As they stand when so many safes have been cracked. */
function floorsAt(cracked: number, next: RoomView['state'], route = ROUTE): RoomView[][] {
  return route.map((safes, floor) =>
    safes.map((safe, index): RoomView => {
      const number = 3 * floor + index;
      const isBoss = index === safes.length - 1;
      const state = number < cracked ? 'cracked' : number === cracked ? next : 'ahead';
      const isPlayed = state === 'cracked' || state === 'failed';
      const locks: LockId[] = isBoss ? ['hilo', 'late'] : isPlayed && number ? ['fibber'] : [];
      const result = isPlayed ? `${number + 4}/5` : '';
      return {
        safe: isPlayed || isBoss ? safe : null,
        isBoss,
        locks,
        state,
        result,
        guesses: number + 4,
        par: 5,
      };
    }),
  );
}

const item = (label: string, more: Partial<ItemView> = {}): ItemView => ({
  id: label,
  label,
  adjustable: false,
  ...more,
});

function page(
  title: string,
  text: string,
  heist: Partial<HeistView>,
  rest: Partial<PageView>,
): PageView {
  return {
    kind: 'page',
    theme: 'run',
    controls: [],
    name: 'run',
    title,
    blocks: [{ kind: 'text', text }],
    items: [],
    selected: 0,
    note: 'Three floors, nine safes, one pool of guesses',
    prompt: 'Enter: choose  Esc: back',
    heist: {
      scene: 'doors',
      floors: floorsAt(0, 'ahead'),
      figures: [
        ['Guesses', '17'],
        ['Score', '12,400'],
      ],
      kit: KIT,
      isAlarmed: false,
      shownAt: 0,
      ...heist,
    },
    ...rest,
  };
}

export function doorTo(safe: SafeId, more: Partial<DoorView> = {}): ItemView {
  const name = `${safe.charAt(0).toUpperCase()}${safe.slice(1).replace('-', ' ')}`;
  const prize = { prize: 'Skeleton key', tool: 'skeleton-key' } as const;
  return item(name, {
    door: {
      safe,
      isBoss: false,
      text: '4x6 exact',
      size: '4x6',
      locks: ['exact'],
      par: 'Par 10',
      ...prize,
      ...more,
    },
  });
}

export const doorsPage = (
  doors: readonly ItemView[],
  cracked = 4,
  heist: Partial<HeistView> = {},
): PageView =>
  page(
    'Floor 3: the penthouse',
    'Boss: Watchdog. Exact only + Time lock',
    { floors: floorsAt(cracked, 'here'), ...heist },
    {
      items: [...doors, item('Kit'), item('Back')],
      note: 'Exact marks show, and whether the code is higher or lower.\nSkeleton key: takes one lock off a safe, once on each floor.',
    },
  );

const streetPage = (labels: readonly string[], heist: Partial<HeistView>): PageView =>
  page(
    'The Run',
    'Climb three floors and crack nine safes. Every guess comes out of one pool, so choose your doors with care.',
    { scene: 'street', ...heist },
    {
      items: labels.map((label) =>
        item(label, label === 'Grade' ? { value: '2', adjustable: true } : {}),
      ),
    },
  );

const lastPage = (title: string, heist: Partial<HeistView>): PageView =>
  page(
    title,
    'The guesses ran out at the Night safe, on the second floor.',
    {
      figures: [
        ['Score', '12,400'],
        ['Grade', '2'],
        ['Seed', '1K4-HQ9-X7B'],
      ],
      ...heist,
    },
    {
      items: ['New run', 'Review', 'Copy', 'Scores', 'Back'].map((label, column) =>
        item(label, { place: { column, top: 0, height: 2 } }),
      ),
    },
  );

function scoresPage(
  head: readonly string[],
  cells: readonly string[],
  kit?: readonly ToolId[],
): PageView {
  const lines = range(10).map((index) =>
    index < 7
      ? {
          cells: [`${index + 1}.`, 'Oracle', '99,999', ...cells],
          detail: 'Grade 3, won',
          kit,
          isNew: index === 4,
        }
      : { cells: [`${index + 1}.`], isNew: false },
  );
  return page(
    'High scores',
    '',
    {},
    {
      heist: undefined,
      exhibit: { kind: 'podium' },
      blocks: [{ kind: 'scores', head, lines }],
      items: [item('Back')],
    },
  );
}

const THREE_DOORS = [
  doorTo('night-safe', { locks: ['devious'] }),
  doorTo('jewel-case', { locks: [], prize: '+12 guesses', tool: null }),
  doorTo('strongroom', { prize: 'Stethoscope', tool: 'stethoscope' }),
];

export const HEIST_PAGES: Readonly<Record<string, PageView>> = {
  street: streetPage(['New run', 'Grade', 'High scores', 'Enter a seed', 'Back'], {
    figures: [],
    kit: [],
  }),
  'street in a run': streetPage(
    [
      'Continue your run',
      'New run',
      'Grade',
      'Continue practice',
      'High scores',
      'Enter a seed',
      'Copy 1K4-HQ9-X7B',
      'Back',
    ],
    {
      floors: floorsAt(4, 'here', LONG_ROUTE),
      figures: [
        ['Guesses', '17'],
        ['Score', '12,400'],
        ['Seed', '1K4-HQ9-X7B'],
      ],
    },
  ),
  'three doors': doorsPage(THREE_DOORS),
  'two doors': { ...doorsPage(THREE_DOORS.slice(1), 0, { kit: [], isAlarmed: true }), selected: 1 },
  boss: doorsPage([doorTo('baron', { isBoss: true, locks: ['hilo', 'late'] })], 9, {
    floors: floorsAt(9, 'here', LONG_ROUTE),
  }),
  escaped: lastPage('A clean getaway', { scene: 'escaped', floors: floorsAt(9, 'ahead') }),
  caught: lastPage('Caught!', { scene: 'caught', floors: floorsAt(4, 'failed', LONG_ROUTE) }),
  scores: scoresPage(
    ['Place', 'Name', 'Score', 'Grade', 'Floor', 'Kit'],
    ['2', 'Out', 'Drill'],
    KIT,
  ),
  'older scores': scoresPage(['Place', 'Name', 'Score', 'Safes'], ['10']),
};

export interface SafeBoard {
  readonly pegs?: number;
  readonly symbols?: number;
  readonly locks?: readonly LockId[];
  readonly misses?: number;
  readonly ending?: 'won' | 'lost';
  readonly device?: keyof typeof DEVICES;
  readonly knowsRules?: boolean;
  readonly safe?: Partial<SafeView>;
}

export function safeBoard(machine: MachineId, board: SafeBoard = {}): BoardView {
  const { pegs = 4, symbols = 6, locks = [], misses = 3, ending, knowsRules = true } = board;
  const rules = { ...CLASSIC_RULES, pegs, symbols, locks, tries: ending === 'lost' ? misses : 17 };
  const game = missedGame(rules, misses);
  const preferences = { knowsRules, knownLocks: [...locks] };
  const input = DEVICES[board.device ?? 'keyboard'];
  const view = asBoard(
    boardOf(ending === 'won' ? won(game) : game, machine, input, preferences).view(),
  );
  const safe = board.safe?.safe ?? 'night-safe';
  return {
    ...view,
    heading: doorTo(safe).label,
    gauge: { left: 14, whole: 30 },
    standing: ['Floor 2, safe 1', 'Score 12,400', ...view.standing].slice(-2),
    buttons: view.buttons.map((each) =>
      each.button === 'hint' ? { ...each, label: 'Kit' } : each,
    ),
    choices: view.result ? ['Go on', 'Menu'] : [],
    result: view.result && {
      ...view.result,
      headline: ending === 'won' ? 'Cracked!' : 'Caught!',
      facts: [
        ['Guesses', '4'],
        ['Par', '5'],
        ['Safe', '+1,200'],
        ['Pool', '14'],
      ],
      records: ['Under par!', 'You win the Drill.'],
    },
    safe: {
      safe,
      isBoss: false,
      par: 'Par 10',
      kit: [
        { tool: 'drill', state: 'ready' },
        { tool: 'magnet', state: 'working' },
        { tool: 'dynamite', state: 'spent' },
      ],
      isAlarmed: false,
      loot: { before: 11_200, after: ending === 'won' ? 12_400 : 11_200 },
      ...board.safe,
    },
  };
}
