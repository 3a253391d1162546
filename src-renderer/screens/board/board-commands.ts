// What each command does on the board just now. The board obeys only what is listed here, and the
// prompts and the card name only what is listed here, so the three cannot disagree.
import { rowsOf, statusOf, type Game } from '../../../src-shared/engine/game';
import { DEFAULT_MODE } from '../../../src-shared/mode-ids';
import { descriptorOf } from '../../../src-shared/modes';
import { helpRefusalIn } from '../../../src-shared/modes/coach-help';
import { DAILY_MODE } from '../../../src-shared/modes/daily';
import { purposeOf, type Purpose } from '../../../src-shared/play/purpose';
import type { Direction } from '../../../src-shared/profile/settings';
import type { Command, Tool } from '../../model/intent';
import { gameInHand, type Needs } from '../context';
import { nextHintWords } from '../game-view/hint-view';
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
  const isHelpAllowed = helpRefusalIn(game) === null;
  const effects: Effect[] = [
    ...(statusOf(game) === 'playing' ? rowEffects(game) : endEffects(context)),
    ['coach', isHelpAllowed ? nextHintWords(context.play.state.hand.hint) : 'Coach'],
    ['menu', 'Menu'],
    ['switch', 'Other machine'],
    ['aids', 'Aids', isHelpAllowed],
    ...shortcuts(game),
    ['daily', descriptorOf(DAILY_MODE).name],
    ['default-mode', descriptorOf(DEFAULT_MODE).name, !isAtDefaultTable(context)],
  ];
  const inForce = effects.filter(([, , isInForce = true]) => isInForce);
  return new Map(inForce.map(([command, words]) => [command, words]));
}

/** Those that come and go are last, so that the others keep their places. Hint stands apart, by the heading. */
const TOOLS: readonly Tool[] = ['fire', 'notes', 'fill', 'erase', 'repeat', 'scroll'];

const TOOLS_OF_A_HINT: readonly Tool[] = ['fire', 'coach', 'aids', 'erase'];

export function toolsIn(effects: Effects, isHinting: boolean): Tool[] {
  const hint: Tool[] = effects.has('aids') ? ['coach'] : [];
  return (isHinting ? TOOLS_OF_A_HINT : [...TOOLS, ...hint]).filter((tool) => effects.has(tool));
}
