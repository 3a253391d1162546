import { shallowRef, watch } from 'vue';
import { statusOf } from '../../../src-shared/engine/game';
import { DEFAULT_MODE } from '../../../src-shared/mode-ids';
import { wrap } from '../../../src-shared/numbers';
import { isJustAfterMove } from '../../../src-shared/play/guards';
import { isCommand, type ScreenIntent } from '../../model/intent';
import type { BoardView } from '../../model/view';
import { coachScreen } from '../coach/coach-screen';
import { gameInHand, type Context } from '../context';
import { dailyReminder } from '../daily/daily-reminder';
import { saveWarning } from '../files/save-warning';
import { clashScreen } from '../marking/clash-screen';
import { menuScreen } from '../menu/menu-screen';
import type { Screen } from '../screen';
import { enterMode, playAgain } from '../starting/enter-game';
import { boardEffects } from './board-commands';
import { guideOf } from './board-guide';
import { boardView } from './board-view';
import { endChoices } from './ending';
import { rowActionOf } from './row-controls';

/** Plays the game in hand. */
export function boardScreen(context: Context): Screen {
  const { play, navigation, preferences, desktop } = context;
  /** Which of a finished game's choices is selected. Each game starts on the first. */
  const selected = shallowRef(0);
  const stopWatching = watch(
    () => gameInHand(context).id,
    () => (selected.value = 0),
    { flush: 'sync' },
  );

  function handleRow(intent: ScreenIntent): void {
    const action = rowActionOf(intent, gameInHand(context), preferences.current);
    if (!action) return;
    for (const event of play.act(action)) {
      if (event.kind === 'clashed') navigation.open(clashScreen(context, event.rows));
    }
  }

  function handleEnding(intent: ScreenIntent): void {
    const choices = endChoices(context);
    const choose = (index: number): void => {
      if (!isJustAfterMove(play.state.hand, context.now())) choices[index]?.choose();
    };
    switch (intent.kind) {
      case 'again':
        playAgain(context);
        break;
      case 'exit':
        void context.bridge.request('quit', null);
        break;
      case 'select':
        if (choices[intent.index]) selected.value = intent.index;
        break;
      case 'move': {
        const step = { left: -1, right: 1, up: 0, down: 0 }[intent.direction];
        if (!intent.repeated) selected.value = wrap(selected.value + step, choices.length);
        break;
      }
      case 'fire':
        choose(selected.value);
        break;
      case 'choose':
        choose(intent.index);
        break;
      default:
    }
  }

  function handle(intent: ScreenIntent): void {
    if (isCommand(intent) && !boardEffects(context).has(intent.kind)) return;
    if (intent.kind === 'menu') navigation.open(menuScreen(context));
    else if (intent.kind === 'coach') navigation.open(coachScreen(context));
    else if (intent.kind === 'default-mode') enterMode(context, DEFAULT_MODE);
    else if (statusOf(gameInHand(context)) === 'playing') handleRow(intent);
    else handleEnding(intent);
  }

  function view(): BoardView {
    const { problem } = desktop.storage;
    return boardView(play.state.hand, {
      guide: guideOf(context),
      aside: dailyReminder(context),
      warning: problem ? saveWarning(problem) : '',
      choices: endChoices(context).map(({ label }) => label),
      selected: selected.value,
    });
  }

  return { view, handle, onReturn: () => play.act({ kind: 'uncover' }), onLeave: stopWatching };
}
