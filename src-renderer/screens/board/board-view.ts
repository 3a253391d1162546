import { guessCount, statusOf } from '../../../src-shared/engine/board';
import { UNSET } from '../../../src-shared/engine/draft';
import type { ActiveGame } from '../../../src-shared/play/active-game';
import type { ShownHint } from '../../../src-shared/play/shown-hint';
import { holdsRowBack, type BoardMessage } from '../../../src-shared/play/board-message';
import { isBlankGrid } from '../../../src-shared/play/note-grid';
import { isHiding, purposeOf } from '../../../src-shared/play/purpose';
import type { SavedGame } from '../../../src-shared/play/saved-game';
import type { Statistics } from '../../../src-shared/profile/statistics';
import type { BoardView, ButtonView, ResultView } from '../../model/board-view';
import type { BoardButton, Command } from '../../model/intent';
import { say } from '../../model/say';
import type { Context } from '../context';
import { keyTip } from '../control-names';
import type { Focus } from '../game-view/focus';
import { hintInSight, nextHintWords } from '../game-view/hint-view';
import { fibWords } from '../game-view/lock-view';
import { plainBoardView, sightOf } from '../game-view/plain-board-view';
import type { Presenter } from '../presenter';
import { buttonsIn, type Guide } from './board-guide';
import { messageWords } from './message-words';
import { boardPrompts } from './prompts';

/** What a board shows besides its game. */
export interface Surroundings extends Pick<
  BoardView,
  'layout' | 'offer' | 'aside' | 'choices' | 'choiceIds' | 'selected'
> {
  readonly guide: Guide;
  readonly focus: Focus;
  /** Those of the game, and of its locks. */
  readonly knowsRules: boolean;
  /** The symbol that the dial points at. */
  readonly aimed: number | null;
  /** How far the player has scrolled back through a long game. */
  readonly screensBack: number;
  /** Those of the games like it, once it is over. */
  readonly statistics: Statistics | undefined;
}

/** A hint leaves no room for prompts, so its buttons name their own keys. */
function labelUnderHint(
  { effects, controls, hintCost }: Guide,
  button: BoardButton,
  { hint }: ShownHint,
): string {
  const named = (command: Command, effect: string): string =>
    (controls.device !== 'pointer' && keyTip(controls, command, effect)) || effect;
  const effect = effects.get(button) ?? '';
  if (button === 'fire' || button === 'aids') return effect;
  if (hint.kind === 'objection')
    return button === 'erase'
      ? named('fire', say.prompts.commands.tryAgain)
      : named(
          button,
          hintCost ? say.prompts.buttonAtCost({ label: effect, cost: hintCost }) : effect,
        );
  return button === 'erase' ? say.prompts.commands.close : named(button, effect);
}

function buttonViews({ guide, focus }: Surroundings, active: ActiveGame): ButtonView[] {
  const shown = hintInSight(active, focus);
  // A hint that the notes have put out of sight is simply brought back.
  const usualLabel = (button: BoardButton): string =>
    button === 'hint' && active.hint ? nextHintWords(null) : (guide.effects.get(button) ?? '');
  return buttonsIn(guide, shown).map((button) => ({
    button,
    label: shown ? labelUnderHint(guide, button, shown) : usualLabel(button),
    hasCursor: focus.kind === 'button' && focus.button === button,
  }));
}

/** A secret and marks have no notes, so their rules stay. */
function showsRules(saved: SavedGame, { knowsRules, focus }: Surroundings): boolean {
  if (purposeOf(saved.game.board) !== 'guess') return true;
  return !knowsRules && !saved.showsSuspects && focus.kind !== 'notes' && isBlankGrid(saved);
}

const saysToFire = (message: BoardMessage | null): boolean =>
  message !== null && (holdsRowBack(message) || message.kind === 'suggested');

/** The result has room for so many lines of news. */
const MOST_NEWS = 3;

function resultView(
  { saved, review }: ActiveGame,
  presenter: Presenter,
  statistics?: Statistics,
): ResultView {
  const { board } = saved.game;
  const result = presenter.result(saved, { statistics, review });
  return {
    headline: presenter.headline(),
    triumph: statusOf(board) === 'won' && !board.robot ? presenter.triumph() : null,
    isRobots: board.robot !== null,
    ...result,
    records: [fibWords(board, saved.flagged), ...result.records]
      .filter(Boolean)
      .slice(0, MOST_NEWS),
  };
}

/** The active game as its player sees it. */
export function boardView(
  active: ActiveGame,
  present: Context['present'],
  surroundings: Surroundings,
): BoardView {
  const { guide, focus, knowsRules, aimed, screensBack, statistics, ...shownAsGiven } =
    surroundings;
  const { saved, message } = active;
  const plain = plainBoardView(active, focus);
  const { status } = plain;
  const presenter = present(saved.game);
  const result = status === 'playing' ? null : resultView(active, presenter, statistics);
  const own = presenter.board(saved);
  // Guesses are too dear at a safe to make them without the notes.
  const isSafeBegun = !!own.safe && guessCount(saved.game.board) > 0;
  const typesDigits = guide.typingPlays && guide.controls.device !== 'pad';
  return {
    ...plain,
    ...shownAsGiven,
    offer: plain.suspects ? null : surroundings.offer,
    ...sightOf(saved.game.board, screensBack),
    showsRules: !isSafeBegun && showsRules(saved, surroundings),
    playingSlot: typesDigits ? saved.draft.slots.lastIndexOf(UNSET) : null,
    buttons: status === 'playing' ? buttonViews(surroundings, active) : [],
    hasPad: guide.controls.device === 'pad',
    // The dial would give a secret away.
    dial: guide.hasDial ? { aimed: isHiding(saved.game.board) ? null : aimed } : null,
    result,
    progress: result && status === 'lost' ? result.headline : plain.progress,
    prompts: boardPrompts(active, guide, surroundings.layout, focus),
    message: message ? messageWords(message, guide.controls, present) : '',
    messageSubmits: saysToFire(message),
    ...own,
  };
}
