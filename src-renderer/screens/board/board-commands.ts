// What each command does on the board just now. The board obeys only what is listed here, and the
// prompts and the card name only what is listed here, so the three cannot disagree.
import { rowsOf, statusOf, type Game } from '../../../src-shared/engine/game';
import { DEFAULT_MODE } from '../../../src-shared/mode-ids';
import { descriptorOf } from '../../../src-shared/modes';
import { aidRefusalIn, helpRefusalIn } from '../../../src-shared/modes/coach-help';
import { COURSE_MODE } from '../../../src-shared/modes/course';
import { DAILY_MODE } from '../../../src-shared/modes/daily';
import type { Hand } from '../../../src-shared/play/hand';
import { purposeOf, type Purpose } from '../../../src-shared/play/purpose';
import type { Direction } from '../../../src-shared/profile/settings';
import type { Command } from '../../model/intent';
import { gameInHand } from '../context';
import { nextHintWords } from '../game-view/hint-view';
import { rowsOutOfSight } from '../game-view/plain-board-view';
import { NEXT_GAME_NAMES, nextGame, type NextGameNeeds } from '../next-game/next-game';
import { isAtDefaultTable } from '../starting/enter-game';

export type BoardCommand = Exclude<Command, Direction>;

/** The words for each command's effect, in the order in which the card lists them. */
export type Effects = ReadonlyMap<BoardCommand, string>;
type Effect = readonly [command: BoardCommand, words: string, isInForce?: boolean];

const FIRE_WORDS: Record<Purpose, string> = {
  guess: 'Guess',
  secret: 'Set',
  marks: 'Done',
  strikes: 'Strike',
};

function rowEffects({ session: { game }, hint }: Hand): Effect[] {
  const purpose = purposeOf(game);
  return [
    ['fire', FIRE_WORDS[purpose]],
    // With no row to erase, it still closes a hint.
    ['erase', hint ? 'Close' : 'Erase', purpose !== 'strikes' || hint !== null],
    ['notes', 'Notes', purpose === 'guess' && game.exercise?.task !== 'learn'],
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

function endEffects(context: NextGameNeeds): Effect[] {
  return [
    ['fire', 'Choose'],
    ['again', NEXT_GAME_NAMES[nextGame(context)]],
    ['exit', 'Exit'],
  ];
}

export function boardEffects(context: NextGameNeeds): Effects {
  const game = gameInHand(context);
  const isHelpAllowed = helpRefusalIn(game) === null;
  const effects: Effect[] = [
    ...(statusOf(game) === 'playing' ? rowEffects(context.play.state.hand) : endEffects(context)),
    ['coach', isHelpAllowed ? nextHintWords(context.play.state.hand.hint) : 'Coach'],
    ['menu', 'Menu'],
    ['switch', 'Other machine'],
    ['aids', 'Aids', aidRefusalIn(game) === null],
    ...shortcuts(game),
    ['daily', descriptorOf(DAILY_MODE).name],
    ['default-mode', descriptorOf(DEFAULT_MODE).name, !isAtDefaultTable(context)],
    ['course', descriptorOf(COURSE_MODE).name, !game.exercise],
  ];
  const inForce = effects.filter(([, , isInForce = true]) => isInForce);
  return new Map(inForce.map(([command, words]) => [command, words]));
}
