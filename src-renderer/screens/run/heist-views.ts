// A run, as its board and its pages show it.
import { isPlaying } from '../../../src-shared/engine/board';
import type { RunGame } from '../../../src-shared/games/game';
import {
  gradeOf,
  hasNextSafe,
  routeOf,
  runScore,
  safesCracked,
  spentOn,
  visitsOf,
  type Visit,
} from '../../../src-shared/games/run-standing';
import { FLOORS } from '../../../src-shared/heist/building';
import { doorText, isBoss, type Safe } from '../../../src-shared/heist/safe';
import { groupedBy } from '../../../src-shared/lists';
import type { DoorView, RoomView } from '../../model/heist-view';
import { lockNames } from '../../model/lock-words';
import { say } from '../../model/say';

/** With so few guesses left, the alarm rings. */
export const isAlarming = (guessesLeft: number): boolean => guessesLeft <= 3;

export const scoreFigure = (run: RunGame): readonly [string, string] => [
  run.practice ? say.run.figures.practice : say.run.figures.score,
  say.format.number(runScore(run)),
];

/** None for a run of ten safes. */
export function gradeFigures(run: RunGame): (readonly [string, string])[] {
  const grade = gradeOf(run);
  return grade ? [[say.run.figures.grade, String(grade)]] : [];
}

export const parWords = ({ par }: Safe): string => (par ? say.run.par({ par }) : '');

/** "4/5": the guesses that it took, and its par. */
export const resultOf = (visit: Visit): string =>
  [spentOn(visit), visit.safe.par].filter((figure) => figure !== undefined).join('/');

/** Empty if it pays only points. */
export function prizeWords({ prize: { tool, guesses } }: Safe): string {
  if (tool) return say.tools.byId[tool].name;
  return guesses > 0 ? say.run.moreGuesses({ count: guesses }) : '';
}

export const bossOf = ({ id, rules }: Safe): { name: string; locks: string } => ({
  name: say.run.safes[id],
  locks: lockNames(rules.locks),
});

export const doorView = (safe: Safe): DoorView => ({
  safe: safe.id,
  isBoss: isBoss(safe),
  text: doorText(safe.rules),
  size: doorText({ ...safe.rules, locks: [] }),
  locks: safe.rules.locks,
  par: parWords(safe),
  prize: prizeWords(safe) || say.run.doors.loot,
  tool: safe.prize.tool ?? null,
});

const UNKNOWN_ROOM: RoomView = {
  safe: null,
  isBoss: false,
  locks: [],
  state: 'ahead',
  result: '',
  guesses: 0,
};

/** The building before any run is dealt. */
export const EMPTY_BUILDING: RoomView[][] = FLOORS.map(() => [
  UNKNOWN_ROOM,
  UNKNOWN_ROOM,
  { ...UNKNOWN_ROOM, isBoss: true },
]);

export function buildingOf(run: RunGame): RoomView[][] {
  const [visits, cracked] = [visitsOf(run), safesCracked(run)];
  const goesOn = isPlaying(run.board) || hasNextSafe(run);
  function stateAt(index: number): RoomView['state'] {
    if (index !== cracked) return index < cracked ? 'cracked' : 'ahead';
    return goesOn ? 'here' : 'failed';
  }
  const rooms = routeOf(run).stops.map((doors, index) => {
    const [visit, state] = [visits[index], stateAt(index)];
    const known = visit?.safe ?? doors.find(isBoss);
    const room: RoomView = {
      safe: known?.id ?? null,
      isBoss: doors.some(isBoss),
      locks: known?.rules.locks ?? [],
      state,
      result: visit && state !== 'here' ? resultOf(visit) : '',
      guesses: visit ? spentOn(visit) : 0,
      par: visit?.safe.par,
    };
    return { floor: doors[0]?.floor, room };
  });
  return groupedBy(rooms, ({ floor }) => floor).map(([, on]) => on.map(({ room }) => room));
}
