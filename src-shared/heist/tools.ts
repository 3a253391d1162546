// The tools of the Run. `kit.ts` puts them to work. Stored runs are checked against what is written here.
import { codesLeft, guessCount, readingsOf, rowsOf, type Board } from '../engine/board';
import { symbolsOf, type Code } from '../engine/code';
import type { Looking, Probe } from '../engine/fitting';
import { isMarked } from '../engine/score';
import { spaceOf } from '../engine/space';
import { range, sum } from '../numbers';
import type { ToolId } from '../run-ids';
import { isBoss, type Safe } from './safe';

/** A safe that is being cracked. */
export interface Job {
  readonly safe: Safe;
  readonly board: Board;
  /** What the player came in with. */
  readonly kit: readonly ToolId[];
  readonly pool: number;
}

export interface Tool {
  /** For a tool that the player uses, what it is aimed at. `row` is the last one. */
  readonly usedOn?: 'slot' | 'symbol' | 'row' | 'safe';
  /** For one that works by itself: whether it does so now. It is asked as the safe is reached, and after each miss. */
  readonly isDue?: (job: Job) => boolean;
  /** Any other works once at each safe. */
  readonly worksOften?: boolean;
  /** Whether it is gone once it has worked. */
  readonly breaks?: boolean;
  readonly looks?: (job: Job, target: number) => Looking;
  /** What it adds to the pool when it works. A price is below zero. */
  readonly guesses?: number;
  /** What it adds when the pool is empty. Unlike a free row, this is no help against par. */
  readonly rescues?: number;
  /** What it adds once the safe is cracked. */
  readonly pays?: (job: Job) => number;
  /** How many times more the tools that have no price can be used at each safe. */
  readonly extraUses?: number;
  /** For one of the stronger ones: how much more the door of guesses beside it pays, to keep the choice close. */
  readonly raisesPay?: number;
}

export const toolsThatWorked = ({ moves }: Board): ToolId[] =>
  moves.flatMap((move) => (move.kind === 'tool' ? move.tool : []));

/** What counts against par: the rows, less those that were free, and the price of any tools. */
export const guessesSpent = (board: Board): number =>
  guessCount(board) - sum(toolsThatWorked(board).map((tool) => TOOLS[tool].guesses ?? 0));

const peekAt = (slot: number): Probe => ({ kind: 'peek', slot });

const countOf = (symbol: number): Probe => ({ kind: 'count', symbol });

const lastGuess = ({ board }: Job): Code => rowsOf(board).at(-1)?.guess ?? [];

/** Zero before the first guess. */
const symbolsInLastGuess = (job: Job): number =>
  guessCount(job.board) > 0 ? new Set(lastGuess(job)).size : 0;

const checksOfLastGuess = (job: Job): Probe[] =>
  lastGuess(job).map((symbol, slot) => ({ kind: 'check', slot, symbol }));

const probeText = (probe: Probe): string =>
  [probe.kind, 'slot' in probe && probe.slot, 'symbol' in probe && probe.symbol].join();

/** Gives a test of whether no tool has yet taken that look at this board. */
function freshnessOn(board: Board): (probe: Probe) => boolean {
  const taken = new Set(readingsOf(board).map(probeText));
  return (probe) => !taken.has(probeText(probe));
}

/** Where a tool that is used would show something new: slots or symbols, or just 0 if it is not aimed. */
export function freshTargets(job: Job, { usedOn }: Tool): number[] {
  const isFresh = freshnessOn(job.board);
  const slots = range(job.board.rules.pegs).filter((slot) => isFresh(peekAt(slot)));
  if (usedOn === 'slot') return slots;
  if (usedOn === 'symbol')
    return symbolsOf(job.board.rules).filter((each) => isFresh(countOf(each)));
  return (usedOn === 'row' ? checksOfLastGuess(job).some(isFresh) : slots.length > 0) ? [0] : [];
}

/** The slots that no tool has shown. Those that could hold the most symbols come first. */
function slotsByDoubt({ board }: Job): number[] {
  const codes = Array.from(codesLeft(board), (value) => spaceOf(board.rules).codeOf(value));
  const isFresh = freshnessOn(board);
  return range(board.rules.pegs)
    .filter((slot) => isFresh(peekAt(slot)))
    .map((slot) => ({ slot, doubt: new Set(codes.map((code) => code[slot])).size }))
    .sort((a, b) => b.doubt - a.doubt)
    .map(({ slot }) => slot);
}

/** For a tool that looks in the same places whatever the code. */
const always =
  (probes: readonly Probe[]): Looking =>
  () =>
    probes;

function rightSlot(job: Job): Looking {
  const [guess, slots] = [lastGuess(job), slotsByDoubt(job)];
  return (code) =>
    slots
      .filter((slot) => code[slot] === guess[slot])
      .slice(0, 1)
      .map(peekAt);
}

/** The search starts at any symbol, or those that it shows would tell of the ones before them. */
function missingSymbols({ safe, board }: Job, most: number): Looking {
  const isFresh = freshnessOn(board);
  const symbols = symbolsOf(board.rules).filter((symbol) => isFresh(countOf(symbol)));
  const start = (safe.salt ?? 0) % symbols.length;
  const inTurn = [...symbols.slice(start), ...symbols.slice(0, start)];
  return (code) =>
    inTurn
      .filter((symbol) => !code.includes(symbol))
      .slice(0, most)
      .map(countOf);
}

function beganWithNoExact({ board }: Job): boolean {
  const first = rowsOf(board)[board.given.length];
  return first !== undefined && isMarked(first) && first.exact === 0;
}

export const TOOLS: Readonly<Record<ToolId, Tool>> = {
  drill: {
    usedOn: 'slot',
    looks: (_, slot) => always([peekAt(slot)]),
    raisesPay: 2,
  },
  scales: {
    usedOn: 'symbol',
    looks: (_, symbol) => always([countOf(symbol)]),
  },
  dynamite: {
    usedOn: 'safe',
    guesses: -1,
    looks: (job) => always(slotsByDoubt(job).slice(0, 2).map(peekAt)),
  },
  stethoscope: {
    usedOn: 'row',
    looks: (job) => always(checksOfLastGuess(job)),
  },
  'skeleton-key': {
    usedOn: 'safe',
    guesses: -4,
    breaks: true,
    looks: ({ board }) => always(range(board.rules.pegs).map(peekAt)),
  },
  blueprint: {
    isDue: ({ board }) => guessCount(board) === 0,
    looks: (job) => missingSymbols(job, 1),
  },
  torch: {
    isDue: ({ board }) => guessCount(board) >= 4,
    raisesPay: 1,
    worksOften: true,
    looks: (job) => always(slotsByDoubt(job).slice(0, 1).map(peekAt)),
  },
  'tip-off': {
    isDue: ({ safe, board }) => isBoss(safe) && guessCount(board) === 0,
    looks: (job) => missingSymbols(job, 2),
  },
  magnet: {
    isDue: ({ board }) => guessCount(board) > 0,
    looks: rightSlot,
  },
  wax: {
    isDue: (job) => [1, 2].includes(symbolsInLastGuess(job)),
    worksOften: true,
    looks: (job) => always(checksOfLastGuess(job)),
  },
  gloves: {
    isDue: (job) => symbolsInLastGuess(job) === 1,
    guesses: 1,
  },
  'oil-can': {
    isDue: beganWithNoExact,
    guesses: 1,
  },
  stopwatch: {
    pays: ({ safe, board }) => Number(guessesSpent(board) < (safe.par ?? 0)),
  },
  rope: {
    rescues: 3,
    raisesPay: 1,
    breaks: true,
  },
  'lock-picks': {
    pays: ({ safe }) => Number(safe.rules.locks.length === 1),
    raisesPay: 1,
  },
  flask: {
    isDue: ({ board }) => guessCount(board) === 5,
    guesses: 1,
  },
  battery: {
    extraUses: 1,
  },
};
