// What each command does on the board just now. The board obeys only what is listed here, and the
// prompts and the card name only what is listed here, so the three cannot disagree.
import { isContest, isDone } from '../../../src-shared/contests/contest';
import { unusedTool } from '../../../src-shared/contests/run';
import { isBlank } from '../../../src-shared/engine/draft';
import { rowsOf, statusOf, type Game } from '../../../src-shared/engine/game';
import { DEFAULT_MODE } from '../../../src-shared/mode-ids';
import { descriptorOf } from '../../../src-shared/modes';
import { aidRefusalIn, helpRefusalIn } from '../../../src-shared/modes/coach-help';
import { COURSE_MODE } from '../../../src-shared/modes/course';
import { DAILY_MODE } from '../../../src-shared/modes/daily';
import type { ActiveGame } from '../../../src-shared/play/active-game';
import { purposeOf, type Purpose } from '../../../src-shared/play/purpose';
import type { Direction } from '../../../src-shared/profile/settings';
import type { Command } from '../../model/intent';
import { gameInPlay } from '../context';
import { nextHintWords } from '../game-view/hint-view';
import { rowsOutOfSight } from '../game-view/plain-board-view';
import { TOOL_NAMES } from '../game-view/run-view';
import { goesOn, NEXT_GAME_NAMES, nextGame, type NextGameNeeds } from '../next-game/next-game';
import { isInDefaultSlot } from '../starting/enter-game';

export type BoardCommand = Exclude<Command, Direction>;

/** The words for each command's effect, in the order in which the card lists them. */
export type Effects = ReadonlyMap<BoardCommand, string>;
type Effect = readonly [command: BoardCommand, words: string, isInForce?: boolean];

const FIRE_WORDS: Record<Exclude<Purpose, 'watching'>, string> = {
  guess: 'Guess',
  secret: 'Set',
  marks: 'Done',
  strikes: 'Strike',
};

function rowEffects({ saved: { game }, hint }: ActiveGame): Effect[] {
  const purpose = purposeOf(game);
  if (purpose === 'watching') return [];
  return [
    ['fire', FIRE_WORDS[purpose]],
    // With no row to erase, it still closes a hint.
    ['erase', hint ? 'Close' : 'Erase', purpose !== 'strikes' || hint !== null],
    ['notes', 'Notes', purpose === 'guess' && game.exercise?.task !== 'learn'],
    ['fill', 'Deal', purpose === 'secret'],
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
  const game = gameInPlay(context);
  return [
    ['fire', 'Choose'],
    ['again', goesOn(game) ? 'Go on' : NEXT_GAME_NAMES[nextGame(context)]],
    ['exit', 'Exit', isDone(game)],
  ];
}

/** None while a secret is being typed: after one stray key, the rest of it would show on another board. */
function waysToOtherGames(context: NextGameNeeds): Effect[] {
  const { game, draft } = context.play.state.active.saved;
  if (purposeOf(game) === 'secret' && (game.duel || !isBlank(draft))) return [];
  return [
    ['daily', descriptorOf(DAILY_MODE).name],
    ['default-mode', descriptorOf(DEFAULT_MODE).name, !isInDefaultSlot(context)],
    ['course', descriptorOf(COURSE_MODE).name, !game.exercise],
  ];
}

/** A run has no coach, so there its key uses the tool that was picked. */
function coachEffect({ saved: { game }, hint }: ActiveGame): Effect {
  const probe = unusedTool(game);
  if (probe) return ['hint', TOOL_NAMES[probe]];
  return helpRefusalIn(game) === null
    ? ['hint', nextHintWords(hint)]
    : ['hint', 'Coach', !isContest(game)];
}

export function boardEffects(context: NextGameNeeds): Effects {
  const game = gameInPlay(context);
  const effects: Effect[] = [
    ...(statusOf(game) === 'playing' ? rowEffects(context.play.state.active) : endEffects(context)),
    coachEffect(context.play.state.active),
    ['menu', 'Menu'],
    ['switch', 'Other machine'],
    ['aids', 'Coach', aidRefusalIn(game) === null],
    ...shortcuts(game),
    ...waysToOtherGames(context),
  ];
  const inForce = effects.filter(([, , isInForce = true]) => isInForce);
  return new Map(inForce.map(([command, words]) => [command, words]));
}
