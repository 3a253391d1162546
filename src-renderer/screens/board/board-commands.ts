// What each command does on the board just now. The board obeys only what is listed here, and the
// prompts and the card name only what is listed here, so the three cannot disagree.
import { isPlaying, rowsOf, type Board } from '../../../src-shared/engine/board';
import { isBlank } from '../../../src-shared/engine/draft';
import type { Game } from '../../../src-shared/games/game';
import { aidRefusalIn, hintRefusalIn, isOver } from '../../../src-shared/games/kinds';
import { DEFAULT_MODE } from '../../../src-shared/mode-ids';
import type { ActiveGame } from '../../../src-shared/play/active-game';
import { canFlag, canHold } from '../../../src-shared/play/hold-and-flag';
import { copiedRow } from '../../../src-shared/play/next-row';
import { purposeOf, type Purpose } from '../../../src-shared/play/purpose';
import type { SavedGame } from '../../../src-shared/play/saved-game';
import { canUnmark } from '../../../src-shared/play/submit';
import type { Direction } from '../../../src-shared/profile/settings';
import type { Command } from '../../model/intent';
import { say } from '../../model/say';
import { gameInPlay } from '../context';
import { nextHintWords } from '../game-view/hint-view';
import { rowsOutOfSight } from '../game-view/plain-board-view';
import type { NextGame } from '../presenter';
import { nextGame } from '../starting/next-game';
import type { StartNeeds } from '../starting/offer-game';

export type BoardCommand = Exclude<Command, Direction>;

/** The words for each command's effect, in the order in which the card lists them. */
export type Effects = ReadonlyMap<BoardCommand, string>;
type Effect = readonly [command: BoardCommand, words: string, isInForce?: boolean];

const FIRE_COMMANDS = {
  guess: 'guess',
  secret: 'set',
  marks: 'done',
  strikes: 'strike',
} as const satisfies Record<Exclude<Purpose, 'watching'>, string>;

function rowEffects({ saved: { game }, hint }: ActiveGame): Effect[] {
  const purpose = purposeOf(game.board);
  if (purpose === 'watching') return [];
  return [
    ['fire', say.prompts.commands[FIRE_COMMANDS[purpose]]],
    // With no row to erase, it still closes a hint.
    [
      'erase',
      hint ? say.prompts.commands.close : say.prompts.commands.erase,
      purpose !== 'strikes' || hint !== null,
    ],
    ['notes', say.prompts.commands.notes, purpose === 'guess'],
    ['flag', say.prompts.commands.flag, canFlag(game.board)],
    ['fill', say.prompts.commands.deal, purpose === 'secret'],
  ];
}

function shortcuts(board: Board): Effect[] {
  const isGuessing = isPlaying(board) && purposeOf(board) === 'guess';
  const isCopied = copiedRow(board) !== undefined;
  return [
    ['repeat', say.prompts.commands.repeat, isGuessing && rowsOf(board).length > 0],
    ['fill', say.prompts.commands.fill, isGuessing && board.rules.repeats && !isCopied],
    ['hold', say.prompts.commands.hold, isGuessing && canHold(board)],
    ['scroll', say.prompts.commands.scroll, rowsOutOfSight(board) > 0],
  ];
}

/** The key for another game takes a finished board's first choice. This is that choice, if it leads to another game. */
export function nextGameOnOffer(context: StartNeeds): NextGame | null {
  const next = nextGame(context);
  return context.present(gameInPlay(context)).endChoices(next)[0] === next ? next : null;
}

const endEffects = (context: StartNeeds): Effect[] => [
  ['fire', say.pages.effects.choose],
  ['again', nextGameOnOffer(context)?.label ?? say.prompts.commands.goOn],
  ['exit', say.choices.exit.label, isOver(gameInPlay(context))],
];

/** None while a secret is being typed: after one stray key, the rest of it would show on another board. */
function waysToOtherGames({ game, draft, saveSlot }: SavedGame): Effect[] {
  if (purposeOf(game.board) === 'secret' && !isBlank(draft)) return [];
  return [
    ['daily', say.modes.byId.daily.name],
    ['default-mode', say.modes.byId[DEFAULT_MODE].name, saveSlot !== DEFAULT_MODE],
    ['course', say.modes.byId.course.name],
  ];
}

/** The robot gets no help, but the coach's page is where its marks are taken back. */
function coachEffect(game: Game): Effect {
  const isMarking = isPlaying(game.board) && purposeOf(game.board) === 'marks';
  return isMarking
    ? ['aids', say.prompts.commands.takeBack, canUnmark(game.board)]
    : ['aids', say.choices.coach.label, aidRefusalIn(game) === null];
}

export function boardEffects(context: StartNeeds): Effects {
  const { active } = context.play.state;
  const { game } = active.saved;
  const { hintKey, withheld } = context.present(game);
  const effects: Effect[] = [
    ...(isPlaying(game.board) ? rowEffects(active) : endEffects(context)),
    [
      'hint',
      hintKey()?.label ??
        (hintRefusalIn(game) ? say.choices.coach.label : nextHintWords(active.hint)),
    ],
    ['menu', say.choices.menu.label],
    ['switch', say.pages.effects.otherMachine],
    coachEffect(game),
    ...shortcuts(game.board),
    ...waysToOtherGames(active.saved),
  ];
  const inForce = effects.filter(
    ([command, , isInForce = true]) => isInForce && !withheld.includes(command),
  );
  return new Map(inForce.map(([command, words]) => [command, words]));
}
