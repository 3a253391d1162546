// Bots that play a run through the same function as a person does.
import {
  hasNextSafe,
  isOnOffer,
  isRun,
  unusedTool,
  type RunGame,
} from '../../src-shared/contests/run';
import { symbolsOf, type Code } from '../../src-shared/engine/code';
import { codesLeft, rowsOf, statusOf, type Game } from '../../src-shared/engine/game';
import { drawBelow, seededRandom, type Random } from '../../src-shared/engine/random';
import { fittingReading, foundIn, type Probe } from '../../src-shared/engine/reading';
import { RUN_TOOLS, type RunTool } from '../../src-shared/engine/run';
import { spaceOf, type Values } from '../../src-shared/engine/space';
import { groupedBy } from '../../src-shared/lists';
import { deal, defaultSetup } from '../../src-shared/modes/dealing';
import { RUN_MODE } from '../../src-shared/modes/run';
import { range, sum } from '../../src-shared/numbers';
import type { ActiveAction } from '../../src-shared/play/actions';
import { activeOf } from '../../src-shared/play/active-game';
import { savedGameOf } from '../../src-shared/play/saved-game';
import { updateActive } from '../../src-shared/play/update-active';
import { judged } from '../../src-shared/solver/judges';
import { evidenceOf, latestPosition } from '../../src-shared/solver/position';
import { Symmetry } from '../../src-shared/solver/symmetry';

export interface Bot {
  /** The codes that it takes to be possible. */
  readonly believes: (game: Game) => Values;
  /** Without this, it plays any of those. */
  readonly guess?: (game: Game) => Code;
}

/** It never repeats a row. A strict safe refuses its mistakes at no cost, so there it ends by heeding every row. */
const FORGETFUL: Bot = {
  believes(game) {
    if (game.rules.strict) return codesLeft(game);
    const space = spaceOf(game.rules);
    const played = rowsOf(game).map(({ guess }) => space.valueOf(guess));
    const fitting = space.fitting(rowsOf(game).slice(-2)).filter((code) => !played.includes(code));
    return fittingReading(space, fitting, game.run?.reading);
  },
};

/** As the coach's best guess, but over the codes that also fit what a tool has found. */
function bestGuessIn(game: Game): Code {
  const { rules, rows } = evidenceOf(game);
  const position = latestPosition({ rules, rows });
  const { space } = position;
  const secrets = codesLeft(game);
  // A reading tells apart slots and symbols that the rows do not.
  const symmetry = game.run?.reading ? Symmetry.lasting(space) : position.symmetry;
  const best = judged(
    rules,
    rows,
    () => undefined,
    (judge) => judge.best({ ...position, secrets, symmetry }),
  );
  return space.codeOf(best.guess);
}

function coach(): Bot {
  const known = new Map<string, Code>();
  return {
    believes: codesLeft,
    guess(game) {
      const key = JSON.stringify([evidenceOf(game), game.run?.reading]);
      const guess = known.get(key) ?? bestGuessIn(game);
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
function bestProbe({ rules }: Game, kind: Probe['kind'], believed: Values): Probe | undefined {
  const codes = Array.from(believed, (value) => spaceOf(rules).codeOf(value));
  const leftBy = (probe: Probe): number =>
    sum(groupedBy(codes, (code) => foundIn(code, probe)).map(([, { length }]) => length ** 2));
  const probes: Probe[] =
    kind === 'peek'
      ? range(rules.pegs).map((slot) => ({ kind, slot }))
      : symbolsOf(rules).map((symbol) => ({ kind, symbol }));
  return probes.sort((a, b) => leftBy(a) - leftBy(b))[0];
}

function turnOf(bot: Bot, game: Game, random: Random): ActiveAction[] {
  const believed = bot.believes(game);
  const kind = rowsOf(game).length >= ROWS_BEFORE_PROBE && unusedTool(game);
  const probe = kind && bestProbe(game, kind, believed);
  if (probe) return [{ kind: 'probe', probe }];
  const guess =
    bot.guess?.(game) ??
    spaceOf(game.rules).codeOf(believed[drawBelow(random, believed.length)] ?? 0);
  return [...guess.map((symbol) => ({ kind: 'type', symbol }) as const), { kind: 'submit' }];
}

function pickTool({ run }: RunGame, preferred: readonly RunTool[], random: Random): RunTool {
  const offered = RUN_TOOLS.filter((tool) => isOnOffer(run, tool));
  const wanted = preferred.find((tool) => offered.includes(tool));
  return wanted ?? offered[drawBelow(random, offered.length)] ?? 'peek';
}

/** Gives the run as it ends. It takes the first of `preferred` that is on offer, or with none any tool. */
export function playRun(bot: Bot, seed: string, preferred: readonly RunTool[] = []): RunGame {
  const random = seededRandom(`bot ${seed}`);
  let active = activeOf(savedGameOf(deal('bot', { ...defaultSetup(RUN_MODE), day: 0 }, seed)));
  let now = 0;
  for (;;) {
    const { game } = active.saved;
    if (!isRun(game)) throw new Error('That is no run.');
    if (statusOf(game) !== 'playing' && !hasNextSafe(game)) return game;
    const actions: ActiveAction[] = hasNextSafe(game)
      ? [{ kind: 'next-safe', tool: pickTool(game, preferred, random) }]
      : turnOf(bot, game, random);
    for (const action of actions) active = updateActive(active, action, (now += 1000)).state;
  }
}
