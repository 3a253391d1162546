import { computed, shallowRef, watch, type Ref } from 'vue';
import { isPlaying } from '../../../src-shared/engine/board';
import type { Game } from '../../../src-shared/games/game';
import { aidRefusalIn, hintRefusalIn, isOver } from '../../../src-shared/games/kinds';
import type { GameAction } from '../../../src-shared/play/actions';
import { isJustAfterWarning } from '../../../src-shared/play/active-game';
import { isStriking, purposeOf } from '../../../src-shared/play/purpose';
import {
  indexAt,
  isReadOut,
  keepsBack,
  lastIndexOf,
  type ShownHint,
} from '../../../src-shared/play/shown-hint';
import type { BoardView } from '../../model/board-view';
import { isCommand, STEPS, type BoardButton, type ScreenIntent } from '../../model/intent';
import { say } from '../../model/say';
import { coachScreen } from '../coach/coach-screen';
import { gameInPlay, type Context } from '../context';
import { dailyReminder } from '../daily/daily-words';
import { saveWarning } from '../files/notice-screen';
import { ON_ROW, symbolAtTurn } from '../game-view/focus';
import { sightOf } from '../game-view/plain-board-view';
import { followShortcut } from '../home/entrances';
import { homeScreen } from '../home/home-screen';
import type { Screen } from '../screen';
import { boardCursor } from './board-cursor';
import { buttonsIn, followGuide, type Guide } from './board-guide';
import { boardView, type Surroundings } from './board-view';
import { clashScreen } from './clash-screen';
import { courseOffer } from './course-offer';
import { endChoices, handleEnding, reachesHiddenResult } from './ending';
import { knowsRulesOf, learnRules } from './known-rules';
import { followLanding, landingView } from './landing';
import { peerStatistics } from './peer-statistics';
import { steer, type Steering } from './steering';

export interface BoardScreen extends Screen {
  /** The game and the guide that the card speaks of. They wait for a row's marks to land, as the tube does. */
  readonly inSight: Readonly<
    Ref<{ readonly game: Game; readonly guide: Guide; readonly isInNotes: boolean }>
  >;
}

/** A message takes the place of the prompts, which these call for again. Whatever changes the game drops it by itself. */
const TURNING_AWAY: readonly ScreenIntent['kind'][] = [
  'move',
  'notes',
  'scroll',
  'hint',
  'aids',
  'menu',
];

const KEEPING_THE_CURSOR: readonly BoardButton[] = ['notes', 'flag', 'scroll', 'hint'];

/** Plays the active game. It lies at the bottom of the stack for good. */
export function boardScreen(context: Context): BoardScreen {
  const { play, navigation, preferences, desktop } = context;
  const game = computed(() => gameInPlay(context));
  const presenter = computed(() => context.present(game.value));
  const guide = followGuide(context);
  const { focus, hint, screensBack, selected } = boardCursor(context, guide);
  const aimed = shallowRef<number | null>(null);
  const statistics = peerStatistics(context);
  const offer = courseOffer(context);
  const landing = followLanding(context);
  // The originals had no other game, no notes, no holding and no coach, so those are always shown Large.
  const layout = computed(() => {
    const { showsSuspects, held } = play.state.active.saved;
    const isAided = hint.value !== null || showsSuspects || held.length > 0;
    return presenter.value.isOriginal && focus.value.kind !== 'notes' && !isAided
      ? preferences.current.layout
      : 'large';
  });

  watch([() => game.value.id, () => isOver(game.value)], () => presenter.value.onShown(), {
    immediate: true,
  });

  function returnToRow(): void {
    focus.value = ON_ROW;
    screensBack.value = 0;
  }

  /** The cursor may stay on the Hint button, so that fire can go on from one hint to the next. */
  function makeWayForHint(): void {
    if (focus.value.kind !== 'button' || focus.value.button !== 'hint') focus.value = ON_ROW;
  }

  function askForHint(): void {
    const wasOutOfSight = play.state.active.hint !== null && hint.value === null;
    makeWayForHint();
    const ownUse = presenter.value.hintKey();
    if (ownUse) ownUse.choose();
    else if (hintRefusalIn(game.value)) navigation.open(coachScreen(context));
    else if (!wasOutOfSight) act({ kind: 'ask-hint' });
  }

  function closeHint(): void {
    makeWayForHint();
    act({ kind: 'close-hint' });
  }

  function act(action: GameAction): void {
    const before = presenter.value;
    for (const event of play.act(action)) {
      if (event.kind === 'clashed') navigation.open(clashScreen(context, event.rows));
      if (event.kind === 'code-set') before.onCodeSet();
    }
  }

  function scroll(): void {
    const { hasMore } = sightOf(game.value.board, screensBack.value);
    screensBack.value = hasMore.above ? screensBack.value + 1 : 0;
  }

  function toggleNotes(): void {
    const place = { symbol: 1, slot: play.state.active.saved.draft.cursor };
    focus.value = focus.value.kind === 'notes' ? ON_ROW : { kind: 'notes', place };
    learnRules(preferences, game.value.board);
  }

  /** A button means the same wherever the cursor is, which its key need not. */
  function pressButton(button: BoardButton): void {
    if (button === 'hold') {
      play.act({ kind: 'dismiss-message' });
      focus.value = focus.value.kind === 'holds' ? ON_ROW : { kind: 'holds', slot: 0 };
      return;
    }
    if (!KEEPING_THE_CURSOR.includes(button)) focus.value = ON_ROW;
    if (button === 'fire' && hint.value) closeHint();
    handle({ kind: button });
  }

  const steering: Steering = {
    focus,
    buttons: () => (layout.value === 'large' ? buttonsIn(guide.value, hint.value) : []),
    pressButton,
    act,
  };

  /** Reads one sentence on or back. Past the end of the hint, `pastEnd` is done instead. */
  function read(shown: ShownHint, step: 1 | -1, pastEnd: () => void): void {
    if (step > 0 && isReadOut(shown, context.now())) pastEnd();
    else act({ kind: 'read-hint', step });
    // The hint may have put a guess in the row, which one press too many would play.
    play.act({ kind: 'uncover' });
  }

  /** The arrows only read: one press too many must not reach the row, nor a held one give the answer away. */
  function readByArrow(shown: ShownHint, step: 1 | -1, isHeld = false): void {
    const isAtEnd = step > 0 && indexAt(shown, context.now()) === lastIndexOf(shown);
    if (!isAtEnd || (keepsBack(shown) && !isHeld)) act({ kind: 'read-hint', step });
  }

  function tryAgain(): void {
    if (!isJustAfterWarning(play.state.active, context.now())) closeHint();
    play.act({ kind: 'uncover' });
  }

  /** While a hint shows, fire means "go on", and does not play a row that happens to be full. Says whether the intent was taken. */
  function steerHint(shown: ShownHint, intent: ScreenIntent): boolean {
    const isObjection = shown.hint.kind === 'objection';
    const isOnRow = focus.value.kind === 'row';
    if (intent.kind === 'erase' || intent.kind === 'menu') closeHint();
    else if (intent.kind === 'read') read(shown, intent.step, isObjection ? closeHint : askForHint);
    else if (intent.kind === 'fire' && isOnRow && isObjection) tryAgain();
    else if (intent.kind === 'fire' && isOnRow) read(shown, 1, askForHint);
    else if (intent.kind === 'move' && isOnRow && ['up', 'down'].includes(intent.direction))
      readByArrow(shown, STEPS[intent.direction], intent.repeated);
    else {
      // With no row, whatever would steer or strike goes back to the notes.
      if (isStriking(game.value.board) && ['move', 'symbol', 'dial', 'note'].includes(intent.kind))
        closeHint();
      return false;
    }
    return true;
  }

  /** A stray key while a secret is being typed is best ignored. */
  function refuseHelp(): void {
    const { board } = game.value;
    const reason = hintRefusalIn(game.value) ?? aidRefusalIn(game.value);
    if (reason && isPlaying(board) && purposeOf(board) !== 'secret')
      play.act({ kind: 'tell', message: { kind: 'refused', reason } });
  }

  function handle(intent: ScreenIntent): void {
    const { board } = game.value;
    aimed.value =
      intent.kind === 'aim' && intent.turn !== null ? symbolAtTurn(board, intent.turn) : null;
    if (landing.hidesResult() && !reachesHiddenResult(intent)) return;
    if (hint.value && steerHint(hint.value, intent)) return;
    // A habit of pressing fire after a row must not hurry it, nor must a stick that springs back.
    if (isPlaying(board) && intent.kind !== 'fire' && intent.kind !== 'aim') landing.cutShort();
    if (isCommand(intent) && !guide.value.effects.has(intent.kind)) {
      if (intent.kind === 'hint' || intent.kind === 'aids') refuseHelp();
      return;
    }
    if (TURNING_AWAY.includes(intent.kind)) play.act({ kind: 'dismiss-message' });
    if (followShortcut(context, intent)) return;
    switch (intent.kind) {
      case 'menu':
      case 'aids':
        returnToRow();
        navigation.open((intent.kind === 'menu' ? homeScreen : coachScreen)(context));
        break;
      case 'hint':
        askForHint();
        break;
      case 'notes':
        toggleNotes();
        break;
      case 'scroll':
        scroll();
        break;
      case 'button':
        pressButton(intent.button);
        break;
      default:
        if (isPlaying(board)) steer(context, steering, intent);
        else handleEnding(context, endChoices(context, scroll), selected, intent);
    }
  }

  function view(): BoardView {
    const { problem } = desktop.storage;
    const isOfferAnAside = offer.value && layout.value === 'original';
    const choices = endChoices(context, scroll);
    const surroundings: Surroundings = {
      layout: layout.value,
      guide: guide.value,
      focus: focus.value,
      knowsRules: knowsRulesOf(preferences.current, game.value.board),
      aimed: aimed.value,
      screensBack: screensBack.value,
      statistics: statistics(),
      offer: offer.value,
      aside: isOfferAnAside
        ? `${say.prompts.offer.shortWords} ${offer.value.how}.`
        : dailyReminder(context),
      choices: choices.map(({ label }) => label),
      choiceIds: choices.map(({ id }) => id),
      selected: selected.value,
    };
    const warned = (shown: BoardView): BoardView =>
      problem ? { ...shown, warning: saveWarning(problem) } : shown;
    const now = warned(boardView(play.state.active, context.present, surroundings));
    const before = landing.before.value;
    return before
      ? { ...now, landing: warned(landingView(context, before, surroundings, now)) }
      : now;
  }

  const inSight = computed(() => {
    const before = landing.before.value;
    return {
      game: before?.active.saved.game ?? game.value,
      guide: before?.guide ?? guide.value,
      isInNotes: focus.value.kind === 'notes',
    };
  });

  function onReturn(): void {
    aimed.value = null;
    play.act({ kind: 'uncover' });
  }

  return { view, inSight, handle, onReturn, turn: () => presenter.value.personInTurn() };
}
