// What only a run or a duel can do.
import { hasNextTurn, isDuel, withNextTurn } from '../contests/duel';
import {
  closedRun,
  hasNextSafe,
  isOnBoard,
  isOnOffer,
  isRun,
  readingOf,
  unusedTool,
  withNextSafe,
} from '../contests/run';
import type { Code } from '../engine/code';
import { play, type Game } from '../engine/game';
import type { Probe, Reading } from '../engine/reading';
import { atLeast, atMost, isIn, noFacts, withFacts, type Fact } from '../reasoning/facts';
import type { ContestAction } from './actions';
import { activeOf, withSaved, type ActiveGame } from './active-game';
import { quietly, withMessage, type Update } from './events';
import { withProven } from './noted-facts';
import { purposeOf } from './purpose';
import { savedGameOf } from './saved-game';
import { takeScored } from './submit';

function factsOf(reading: Reading): Fact[] {
  if (reading.kind === 'peek') return [isIn(reading.found, reading.slot)];
  return [atLeast(reading.symbol, reading.found), atMost(reading.symbol, reading.found)];
}

/** What it finds goes into the notes too. */
export function useProbe(active: ActiveGame, probe: Probe): Update<ActiveGame> {
  const { saved } = active;
  const before = saved.game;
  if (!isRun(before) || unusedTool(before) !== probe.kind || !isOnBoard(before, probe))
    return quietly(active);
  const reading = readingOf(before, probe);
  const game = { ...before, run: { ...before.run, reading } };
  const known = withFacts(noFacts(game.rules), factsOf(reading));
  const noted = withSaved(active, { game, ...withProven(game.rules, saved, known) });
  return withMessage(noted, { kind: 'probed', reading });
}

export function playRivalsGuess(active: ActiveGame, code: Code, now: number): Update<ActiveGame> {
  const { game } = active.saved;
  if (purposeOf(game) !== 'watching') return quietly(active);
  return takeScored(active, play(game, { kind: 'guess', code }), now);
}

/** The new board has an empty row and empty notes. The clock and the guard against a bounce go on. */
function onNextBoard({ saved, countedUntil, uncoveredAt }: ActiveGame, game: Game): ActiveGame {
  return { ...activeOf(savedGameOf(game, saved.saveSlot)), countedUntil, uncoveredAt };
}

/** The same hand if the action does not apply. */
export function applyToContest(active: ActiveGame, action: ContestAction): ActiveGame {
  const { game } = active.saved;
  switch (action.kind) {
    case 'next-safe':
      return isRun(game) && hasNextSafe(game) && isOnOffer(game.run, action.tool)
        ? onNextBoard(active, withNextSafe(game, action.tool))
        : active;
    case 'close-run':
      return isRun(game) && !game.run.isClosed
        ? withSaved(active, { game: closedRun(game, action.initials) })
        : active;
    case 'next-turn':
      return isDuel(game) && hasNextTurn(game) ? onNextBoard(active, withNextTurn(game)) : active;
  }
}
