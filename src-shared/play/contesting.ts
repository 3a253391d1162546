// What only a run or a duel can do.
import { hasNextTurn, isDuel, withNextTurn } from '../contests/duel';
import {
  closedRun,
  hasNextSafe,
  isOnBoard,
  isOnOffer,
  isRun,
  probeInHand,
  readingOf,
  withNextSafe,
} from '../contests/run';
import type { Code } from '../engine/code';
import { play, type Game } from '../engine/game';
import type { Probe, Reading } from '../engine/reading';
import { atLeast, atMost, isIn, noFacts, withFacts, type Fact } from '../reasoning/facts';
import type { ContestAction } from './actions';
import { quietly, withRemark, type Update } from './events';
import { handOf, withSession, type Hand } from './hand';
import { withProven } from './noted-facts';
import { purposeOf } from './purpose';
import { sessionOf } from './session';
import { takeScored } from './submit';

function factsOf(reading: Reading): Fact[] {
  if (reading.kind === 'peek') return [isIn(reading.found, reading.slot)];
  return [atLeast(reading.symbol, reading.found), atMost(reading.symbol, reading.found)];
}

/** What it finds goes into the notes too. */
export function useProbe(hand: Hand, probe: Probe): Update<Hand> {
  const { session } = hand;
  const before = session.game;
  if (!isRun(before) || probeInHand(before) !== probe.kind || !isOnBoard(before, probe))
    return quietly(hand);
  const reading = readingOf(before, probe);
  const game = { ...before, run: { ...before.run, reading } };
  const known = withFacts(noFacts(game.rules), factsOf(reading));
  const noted = withSession(hand, { game, ...withProven(game.rules, session, known) });
  return withRemark(noted, { kind: 'probed', reading });
}

export function playRivalsGuess(hand: Hand, code: Code, now: number): Update<Hand> {
  const { game } = hand.session;
  if (purposeOf(game) !== 'watching') return quietly(hand);
  return takeScored(hand, play(game, { kind: 'guess', code }), now);
}

/** The new board has an empty row and empty notes. The clock and the guard against a bounce go on. */
function onNextBoard({ session, countedUntil, uncoveredAt }: Hand, game: Game): Hand {
  return { ...handOf(sessionOf(game, session.table)), countedUntil, uncoveredAt };
}

/** The same hand if the action does not apply. */
export function applyToContest(hand: Hand, action: ContestAction): Hand {
  const { game } = hand.session;
  switch (action.kind) {
    case 'next-safe':
      return isRun(game) && hasNextSafe(game) && isOnOffer(game.run, action.gadget)
        ? onNextBoard(hand, withNextSafe(game, action.gadget))
        : hand;
    case 'close-run':
      return isRun(game) && !game.run.isClosed
        ? withSession(hand, { game: closedRun(game, action.initials) })
        : hand;
    case 'next-turn':
      return isDuel(game) && hasNextTurn(game) ? onNextBoard(hand, withNextTurn(game)) : hand;
  }
}
