import { computed, shallowRef, watch, type Ref } from 'vue';
import { isContest } from '../../../src-shared/contests/contest';
import { unusedTool } from '../../../src-shared/contests/run';
import { isStriking, statusOf } from '../../../src-shared/engine/game';
import { DEFAULT_MODE } from '../../../src-shared/mode-ids';
import { helpRefusalIn } from '../../../src-shared/modes/coach-help';
import type { GameAction } from '../../../src-shared/play/actions';
import type { ShownHint } from '../../../src-shared/play/active-game';
import { isJustAfterWarning } from '../../../src-shared/play/guards';
import type { BoardView } from '../../model/board-view';
import { isCommand, type BoardButton, type ScreenIntent } from '../../model/intent';
import { coachScreen } from '../coach/coach-screen';
import { gameInPlay, type Context } from '../context';
import { milestoneWords } from '../course/course-words';
import { dailyReminder } from '../daily/daily-reminder';
import { followDailyResult } from '../daily/daily-result';
import { symbolAtTurn } from '../dial-symbol';
import { announceTurn, padReminder } from '../duel/hand-over-screen';
import { saveWarning } from '../files/save-warning';
import { personInTurn } from '../game-view/duel-view';
import { ON_ROW } from '../game-view/focus';
import { hintInSight } from '../game-view/hint-view';
import { rowsOutOfSight, sightOf } from '../game-view/plain-board-view';
import { homeScreen } from '../home/home-screen';
import { isOriginalGame } from '../layout-choice';
import { clashScreen } from '../marking/clash-screen';
import { probeScreen } from '../run/probe-screen';
import type { Screen } from '../screen';
import { enterDaily } from '../starting/enter-daily';
import { enterMode } from '../starting/enter-game';
import { enterCourse } from '../starting/enter-level';
import { boardFocus } from './board-focus';
import { buttonsIn, followGuide, type Guide } from './board-guide';
import { boardView } from './board-view';
import { courseOffer } from './course-offer';
import { endChoices, handleEnding } from './ending';
import { followReview } from './follow-review';
import { followPeerStatistics } from './peer-statistics';
import { steer, type Steering } from './steering';

export interface BoardScreen extends Screen {
  readonly guide: Readonly<Ref<Guide>>;
}

/** Plays the game in hand. It lies at the bottom of the stack for good. */
export function boardScreen(context: Context): BoardScreen {
  const { play, navigation, preferences, desktop } = context;
  const focus = boardFocus(context);
  const aimed = shallowRef<number | null>(null);
  const screensBack = shallowRef(0);
  /** Which of a finished game's choices is selected. */
  const selected = shallowRef(0);
  const statistics = followPeerStatistics(context);
  const review = followReview(context);
  const daily = followDailyResult(context);
  const offer = courseOffer(context);
  const hint = computed(() => hintInSight(play.state.active, focus.value));
  const guide = followGuide(context);
  // The originals had no other game, no notes and no hints, so those are always shown Large.
  const layout = computed(() =>
    isOriginalGame(gameInPlay(context)) && focus.value.kind !== 'notes' && !hint.value
      ? preferences.current.layout
      : 'large',
  );

  function returnToRow(): void {
    focus.value = ON_ROW;
    screensBack.value = 0;
  }

  function startAfresh(): void {
    returnToRow();
    selected.value = 0;
  }
  // After a move, or in another game, the cursor is on the row that is being built.
  watch([() => gameInPlay(context).id, () => gameInPlay(context).moves], startAfresh, {
    flush: 'sync',
  });
  // The coach can put a guess in the row while the cursor is elsewhere.
  watch(() => play.state.active.saved.draft, returnToRow, { flush: 'sync' });
  watch(() => preferences.current.layout, returnToRow, { flush: 'sync' });

  function makeWayFor(shown: ShownHint | null): void {
    const isOnHintButton = focus.value.kind === 'button' && focus.value.button === 'hint';
    if (focus.value.kind === 'button' && !isOnHintButton) focus.value = ON_ROW;
    const outOfSight = rowsOutOfSight(gameInPlay(context));
    screensBack.value = shown?.hint.rows.some((row) => row < outOfSight) ? 1 : 0;
  }
  watch(hint, makeWayFor, { flush: 'sync' });

  function askCoach(): void {
    const wasOutOfSight = play.state.active.hint !== null && hint.value === null;
    if (focus.value.kind === 'notes') focus.value = ON_ROW;
    if (unusedTool(gameInPlay(context))) navigation.open(probeScreen(context));
    else if (helpRefusalIn(gameInPlay(context))) navigation.open(coachScreen(context));
    else if (!wasOutOfSight) act({ kind: 'ask-hint' });
  }

  function act(action: GameAction): void {
    const seatBefore = personInTurn(gameInPlay(context));
    for (const event of play.act(action)) {
      if (event.kind === 'clashed') navigation.open(clashScreen(context, event.rows));
      if (event.kind === 'code-set') announceTurn(context, seatBefore);
    }
  }

  function scroll(): void {
    const { hasMore } = sightOf(gameInPlay(context), screensBack.value);
    screensBack.value = hasMore.above ? screensBack.value + 1 : 0;
  }

  function toggleNotes(): void {
    const place = { symbol: 1, slot: play.state.active.saved.draft.cursor };
    focus.value = focus.value.kind === 'notes' ? ON_ROW : { kind: 'notes', place };
    if (!preferences.current.knowsRules) preferences.change({ knowsRules: true });
  }

  /** A button means the same wherever the cursor is, which its key need not. */
  function pressButton(button: BoardButton): void {
    if (button !== 'notes' && button !== 'scroll' && button !== 'hint') focus.value = ON_ROW;
    if (button === 'fire' && hint.value) act({ kind: 'close-hint' });
    handle({ kind: button });
  }

  const steering: Steering = {
    focus,
    buttons: () => (layout.value === 'large' ? buttonsIn(guide.value, hint.value) : []),
    pressButton,
    act,
  };

  /** While a hint shows, fire means "go on", and does not play a row that happens to be full. */
  function steerHint(intent: ScreenIntent): boolean {
    if (intent.kind === 'erase' || intent.kind === 'menu') {
      act({ kind: 'close-hint' });
      return true;
    }
    // With no row, whatever would steer or strike goes back to the notes.
    if (isStriking(gameInPlay(context)) && ['move', 'symbol', 'dial', 'note'].includes(intent.kind))
      act({ kind: 'close-hint' });
    if (intent.kind !== 'fire' || focus.value.kind !== 'row') return false;
    if (hint.value?.hint.kind !== 'objection') askCoach();
    else if (!isJustAfterWarning(play.state.active, context.now())) act({ kind: 'close-hint' });
    // The hint may have put a guess in the row, which one press too many would play.
    play.act({ kind: 'uncover' });
    return true;
  }

  function handle(intent: ScreenIntent): void {
    const game = gameInPlay(context);
    aimed.value =
      intent.kind === 'aim' && intent.turn !== null ? symbolAtTurn(game, intent.turn) : null;
    if (hint.value && steerHint(intent)) return;
    if (isCommand(intent) && !guide.value.effects.has(intent.kind)) return;
    switch (intent.kind) {
      case 'menu':
        returnToRow();
        navigation.open(homeScreen(context));
        break;
      case 'hint':
        askCoach();
        break;
      case 'aids':
        returnToRow();
        navigation.open(coachScreen(context));
        break;
      case 'daily':
        void enterDaily(context);
        break;
      case 'course':
        void enterCourse(context);
        break;
      case 'default-mode':
        enterMode(context, DEFAULT_MODE);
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
        if (statusOf(game) === 'playing') steer(context, steering, intent);
        else handleEnding(context, endChoices(context, scroll), selected, intent);
    }
  }

  function aside(): string {
    if (offer.value && layout.value === 'original') return `A lesson? ${offer.value.how}.`;
    return isContest(gameInPlay(context)) ? '' : dailyReminder(context);
  }

  function view(): BoardView {
    const { problem } = desktop.storage;
    return boardView(play.state.active, {
      layout: layout.value,
      guide: guide.value,
      focus: focus.value,
      knowsRules: preferences.current.knowsRules,
      aimed: aimed.value,
      screensBack: screensBack.value,
      afterword: {
        statistics: statistics.value,
        review: review.value,
        daily: daily.value,
        milestones: milestoneWords(context, gameInPlay(context)),
      },
      offer: offer.value,
      aside: aside(),
      warning: problem ? saveWarning(problem) : padReminder(context),
      choices: endChoices(context, scroll).map(({ label }) => label),
      selected: selected.value,
    });
  }

  function onReturn(): void {
    aimed.value = null;
    play.act({ kind: 'uncover' });
  }

  return { view, guide, handle, onReturn, turn: () => personInTurn(gameInPlay(context)) };
}
