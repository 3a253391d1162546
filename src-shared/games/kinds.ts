// The table of kinds, and what can be asked of a game of any kind.
import { guessCount, isGivenUp, type Board } from '../engine/board';
import { makeGameCode } from '../engine/game-code';
import type { Refusal } from '../refusals';
import { DAILY } from './daily';
import { DUEL } from './duel';
import type { EarlierBoard, Game, GameKind, GameOf, SaveSlot } from './game';
import type { KindRules } from './kind-rules';
import { LEVEL } from './level';
import { MARKING } from './marking';
import { PUZZLE } from './puzzle';
import { RUN } from './run';
import { SINGLE } from './single';

export const KINDS: { readonly [K in GameKind]: KindRules<GameOf<K>> } = {
  single: SINGLE,
  puzzle: PUZZLE,
  marking: MARKING,
  daily: DAILY,
  level: LEVEL,
  run: RUN,
  duel: DUEL,
};

/** The type checker cannot see that a game's kind picks the rules that take that very game. */
export const kindOf = (game: Game): KindRules<Game> => KINDS[game.kind] as KindRules<Game>;

export const isOver = (game: Game): boolean => kindOf(game).isOver(game);

export const earlierBoards = (game: Game): readonly EarlierBoard[] =>
  kindOf(game).earlierBoards(game);

export const hasExpired = (game: Game, today: number): boolean =>
  kindOf(game).hasExpired(game, today);

export function gameCodeOf(game: Game): string | null {
  const fixed = kindOf(game).fixedGameOf(game);
  return fixed && makeGameCode(fixed);
}

/** A board that was given up stopped before its hard rows, so a skill would flatter it. */
export const hasSkill = (board: Board): boolean => guessCount(board) > 0 && !isGivenUp(board);

/** Whether it is over, and has a skill to show for the player's own guesses. */
export const canBeRated = (game: Game): boolean =>
  kindOf(game).isRated && isOver(game) && hasSkill(game.board);

/** Why the coach may not give a hint, or null if it may. */
export function hintRefusalIn(game: Game): Refusal | null {
  if (isOver(game)) return { kind: 'game-over' };
  const isAwaited = game.board.codemaker.kind === 'awaited';
  return kindOf(game).helpRefusal('hint') ?? (isAwaited ? { kind: 'set-code-first' } : null);
}

/** The same for all other help. */
export const aidRefusalIn = (game: Game): Refusal | null =>
  hintRefusalIn(game) ?? kindOf(game).helpRefusal('aid');

export const ownSlotsOf = (game: Game): readonly [SaveSlot, ...SaveSlot[]] =>
  kindOf(game).ownSlots(game);

export const canBeSavedIn = (game: Game, saveSlot: string): saveSlot is SaveSlot =>
  [...ownSlotsOf(game), 'friend', ...(game.practice ? ['practice'] : [])].includes(saveSlot);

export const LAPSE_SUFFIX = '-lapsed';

export const LONGEST_ID = 64;

/** The id under which the history has a game as lost by running out of days. */
export const lapseIdOf = ({ id }: Game): string =>
  id.slice(0, LONGEST_ID - LAPSE_SUFFIX.length) + LAPSE_SUFFIX;

export const isLapse = (game: Game): boolean =>
  game.id.endsWith(LAPSE_SUFFIX) && hasExpired(game, Infinity);
