// What each command does on the board just now. The board obeys only what is listed here, and the
// prompts and the card name only what is listed here, so the three cannot disagree.
import { rowsOf, statusOf, type Game } from '../../../src-shared/engine/game';
import { DEFAULT_MODE } from '../../../src-shared/mode-ids';
import { descriptorOf } from '../../../src-shared/modes';
import { DAILY_MODE } from '../../../src-shared/modes/daily';
import { purposeOf, type Purpose } from '../../../src-shared/play/purpose';
import type { Direction } from '../../../src-shared/profile/settings';
import type { Command, Tool } from '../../model/intent';
import { gameInHand, type Needs } from '../context';
import { rowsOutOfSight } from '../game-view/plain-board-view';
import { isAtDefaultTable, NEXT_GAME_NAMES, nextGame } from '../starting/enter-game';

export type BoardCommand = Exclude<Command, Direction>;

/** The words for each command's effect, in the order in which the card lists them. */
export type Effects = ReadonlyMap<BoardCommand, string>;
type Effect = readonly [command: BoardCommand, words: string, isInForce?: boolean];

const FIRE_WORDS: Record<Purpose, string> = { guess: 'Guess', secret: 'Set', marks: 'Done' };

function rowEffects(game: Game): Effect[] {
  const purpose = purposeOf(game);
  return [
    ['fire', FIRE_WORDS[purpose]],
    ['erase', 'Erase'],
    ['notes', 'Notes', purpose === 'guess'],
  ];
}

function shortcuts(game: Game): Effect[] {
  const isGuessing = statusOf(game) === 'playing' && purposeOf(game) === 'guess';
  return [
    ['repeat', 'Repeat', isGuessing && rowsOf(game).length > 0],
    ['fill', 'Fill', isGuessing && game.rules.repeats],
    ['scroll', 'Rows', rowsOutOfSight(game) > 0],
  ];
}

function endEffects(context: Needs<'play' | 'today'>): Effect[] {
  return [
    ['fire', 'Choose'],
    ['again', NEXT_GAME_NAMES[nextGame(context)]],
    ['exit', 'Exit'],
  ];
}

export function boardEffects(context: Needs<'play' | 'today'>): Effects {
  const game = gameInHand(context);
  const effects: Effect[] = [
    ...(statusOf(game) === 'playing' ? rowEffects(game) : endEffects(context)),
    ['coach', 'Coach'],
    ['menu', 'Menu'],
    ['switch', 'Other machine'],
    ...shortcuts(game),
    ['daily', descriptorOf(DAILY_MODE).name],
    ['default-mode', descriptorOf(DEFAULT_MODE).name, !isAtDefaultTable(context)],
  ];
  const inForce = effects.filter(([, , isInForce = true]) => isInForce);
  return new Map(inForce.map(([command, words]) => [command, words]));
}

/** Those that come and go are last, so that the others keep their places. */
const TOOLS: readonly Tool[] = ['fire', 'notes', 'fill', 'erase', 'repeat', 'scroll'];

export const toolsIn = (effects: Effects): Tool[] => TOOLS.filter((tool) => effects.has(tool));
