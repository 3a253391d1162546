// Bots that play a run through the same function as a person does.
import {
  codesLeft,
  evidenceOf,
  isPlaying,
  rowsOf,
  type Board,
} from '../../src-shared/engine/board';
import { symbolsOf, type Code } from '../../src-shared/engine/code';
import { fittingCodes, foundIn, type Probe } from '../../src-shared/engine/fitting';
import { needsFit } from '../../src-shared/engine/locks';
import { drawBelow, seededRandom, type Random } from '../../src-shared/engine/random';
import { spaceOf, type Values } from '../../src-shared/engine/space';
import { RUN_TOOLS, type RunGame, type RunTool } from '../../src-shared/games/game';
import { deal, defaultSetup } from '../../src-shared/games/modes';
import { hasNextSafe, isOnOffer, isRun, unusedTool } from '../../src-shared/games/run';
import { groupedBy } from '../../src-shared/lists';
import { range, sum } from '../../src-shared/numbers';
import type { ActiveAction } from '../../src-shared/play/actions';
import { activeOf } from '../../src-shared/play/active-game';
import { savedGameOf } from '../../src-shared/play/saved-game';
import { updateActive } from '../../src-shared/play/update-active';
import { bestGuess } from '../../src-shared/solver/suggestion';

export interface Bot {
  /** The codes that it takes to be possible. */
  readonly believes: (board: Board) => Values;
  /** Without this, it plays any of those. */
  readonly guess?: (board: Board) => Code;
}

/** It never repeats a row. A strict safe refuses its mistakes at no cost, so there it ends by heeding every row. */
const FORGETFUL: Bot = {
  believes(board) {
    if (needsFit(board.rules)) return codesLeft(board);
    const evidence = evidenceOf(board);
    const played = evidence.rows.map(({ guess }) => spaceOf(board.rules).valueOf(guess));
    return fittingCodes({ ...evidence, rows: evidence.rows.slice(-2) }).filter(
      (code) => !played.includes(code),
    );
  },
};

function coach(): Bot {
  const known = new Map<string, Code>();
  return {
    believes: codesLeft,
    guess(board) {
      const key = JSON.stringify(evidenceOf(board));
      const guess = known.get(key) ?? bestGuess(evidenceOf(board), () => undefined).guess;
      known.set(key, guess);
      return guess;
    },
  };
}

export const makeBots = (): Record<'forgetful' | 'fitting' | 'coach', Bot> => ({
  forgetful: FORGETFUL,
  fitting: { believes: codesLeft },
  coach: coach(),
});

/** Every bot uses a tool once there are this many rows. */
const ROWS_BEFORE_PROBE = 2;

/** The one that leaves the fewest codes, on average. */
function bestProbe({ rules }: Board, kind: Probe['kind'], believed: Values): Probe | undefined {
  const codes = Array.from(believed, (value) => spaceOf(rules).codeOf(value));
  const leftBy = (probe: Probe): number =>
    sum(groupedBy(codes, (code) => foundIn(code, probe)).map(([, { length }]) => length ** 2));
  const probes: Probe[] =
    kind === 'peek'
      ? range(rules.pegs).map((slot) => ({ kind, slot }))
      : symbolsOf(rules).map((symbol) => ({ kind, symbol }));
  return probes.sort((a, b) => leftBy(a) - leftBy(b))[0];
}

function turnOf(bot: Bot, run: RunGame, random: Random): ActiveAction[] {
  const { board } = run;
  const believed = bot.believes(board);
  const kind = rowsOf(board).length >= ROWS_BEFORE_PROBE && unusedTool(run);
  const probe = kind && bestProbe(board, kind, believed);
  if (probe) return [{ kind: 'by-kind', action: { kind: 'probe', probe } }];
  const guess =
    bot.guess?.(board) ??
    spaceOf(board.rules).codeOf(believed[drawBelow(random, believed.length)] ?? 0);
  return [...guess.map((symbol) => ({ kind: 'type', symbol }) as const), { kind: 'submit' }];
}

function pickTool(run: RunGame, preferred: readonly RunTool[], random: Random): RunTool {
  const offered = RUN_TOOLS.filter((tool) => isOnOffer(run, tool));
  const wanted = preferred.find((tool) => offered.includes(tool));
  return wanted ?? offered[drawBelow(random, offered.length)] ?? 'peek';
}

/** Gives the run as it ends. It takes the first of `preferred` that is on offer, or with none any tool. */
export function playRun(bot: Bot, seed: string, preferred: readonly RunTool[] = []): RunGame {
  const random = seededRandom(`bot ${seed}`);
  let active = activeOf(savedGameOf(deal('bot', defaultSetup('run'), seed, 0)));
  let now = 0;
  for (;;) {
    const { game } = active.saved;
    if (!isRun(game)) throw new Error('That is no run.');
    if (!isPlaying(game.board) && !hasNextSafe(game)) return game;
    const actions: ActiveAction[] = hasNextSafe(game)
      ? [
          {
            kind: 'by-kind',
            action: { kind: 'next-safe', tool: pickTool(game, preferred, random) },
          },
        ]
      : turnOf(bot, game, random);
    for (const action of actions) active = updateActive(active, action, (now += 1000)).state;
  }
}
