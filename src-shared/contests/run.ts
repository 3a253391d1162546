// A run from safe to safe.
import { deviousFinding } from '../engine/adversary';
import type { Deal } from '../engine/deal';
import { codesLeft, guessCount, statusOf, type Game } from '../engine/game';
import { foundIn, type Probe, type Reading } from '../engine/reading';
import { toolFor, poolAfter, safeNumberOf, type RunTool, type Run } from '../engine/run';
import { spaceOf } from '../engine/space';
import { runSeedOf } from './run-seed';
import { dealSafe, SAFES } from './safes';

export type RunGame = Game & { readonly run: Run };

export const isRun = (game: Game): game is RunGame => game.run !== undefined;

export const dealRun = (text: string): Deal =>
  dealSafe({ seed: runSeedOf(text), guesses: [], tools: [], isClosed: false });

/** At each safe so far, this one too. */
export const guessesBySafe = (game: RunGame): number[] => [...game.run.guesses, guessCount(game)];

export const poolLeft = (game: RunGame): number => poolAfter(game.run, guessesBySafe(game));

export const safesCracked = (game: RunGame): number =>
  game.run.guesses.length + Number(statusOf(game) === 'won');

export const isCleared = (game: RunGame): boolean => safesCracked(game) === SAFES.length;

/** A safe that takes the pool's last guess is the run's last. */
const isBetweenSafes = (game: RunGame): boolean =>
  statusOf(game) === 'won' && !isCleared(game) && poolLeft(game) > 0;

export const hasNextSafe = (game: RunGame): boolean => isBetweenSafes(game) && !game.run.isClosed;

/** Such a run has no move to show that it was given up. */
export const isLeftBetweenSafes = (game: RunGame): boolean =>
  isBetweenSafes(game) && game.run.isClosed;

/** It is over, and its score has yet to be entered. */
export const awaitsSigning = (game: RunGame): boolean =>
  statusOf(game) !== 'playing' && !hasNextSafe(game) && !game.run.isClosed;

/** A free row saves a whole guess, and the others about half of one. */
const FREE_ROWS = 3;

export const freeRowsLeft = ({ tools }: Run): number =>
  FREE_ROWS - tools.filter((tool) => tool === 'free-row').length;

export const isOnOffer = (run: Run, tool: RunTool): boolean =>
  tool !== 'free-row' || freeRowsLeft(run) > 0;

export function withNextSafe(game: RunGame, tool: RunTool): Game {
  const { seed, tools } = game.run;
  const guesses = guessesBySafe(game);
  const deal = dealSafe({ seed, guesses, tools: [...tools, tool], isClosed: false });
  return { ...game, ...deal, moves: [] };
}

/** The gadget that the player can still use on this safe. A free row uses itself. */
export function unusedTool(game: Game): Probe['kind'] | null {
  if (!game.run || game.run.reading || statusOf(game) !== 'playing') return null;
  const tool = toolFor(game.run, safeNumberOf(game.run));
  return tool === 'peek' || tool === 'count' ? tool : null;
}

export const hasFreeRow = (game: RunGame): boolean =>
  game.moves.length === 0 && toolFor(game.run, safeNumberOf(game.run)) === 'free-row';

export const isOnBoard = ({ rules }: Game, probe: Probe): boolean =>
  probe.kind === 'peek'
    ? probe.slot >= 0 && probe.slot < rules.pegs
    : probe.symbol >= 1 && probe.symbol <= rules.symbols;

export function readingOf(game: Game, probe: Probe): Reading {
  const { rules, codemaker } = game;
  const found =
    codemaker.kind === 'secret'
      ? foundIn(codemaker.secret, probe)
      : deviousFinding(spaceOf(rules), codesLeft(game), probe);
  return { ...probe, found };
}

/** A safe that is still being played is given up. */
export function closedRun(game: RunGame, initials?: string): RunGame {
  const isPlaying = statusOf(game) === 'playing';
  const moves = isPlaying ? [...game.moves, { kind: 'resign' } as const] : game.moves;
  return { ...game, moves, run: { ...game.run, isClosed: true, initials } };
}
