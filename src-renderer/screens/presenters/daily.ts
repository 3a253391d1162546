import { hasDaily } from '../../../src-shared/games/daily';
import type { DailyGame } from '../../../src-shared/games/game';
import { isLapse, isOver } from '../../../src-shared/games/kinds';
import { DEFAULT_MODE } from '../../../src-shared/mode-ids';
import { skillOf } from '../../../src-shared/solver/skill';
import type { DailyResultView } from '../../model/board-view';
import { say } from '../../model/say';
import type { Context } from '../context';
import { calendarItem } from '../daily/calendar-screen';
import { copyResult, spreadOf, todaysStanding, whenNextComes } from '../daily/daily-words';
import { choice } from '../page/items';
import type { Presenter } from '../presenter';
import { enterMode } from '../starting/enter-game';
import { returnToOwnGame } from '../starting/next-game';
import { plainPresenter } from './plain';

export function dailyPresenter(context: Context, game: DailyGame): Presenter {
  const plain = plainPresenter(context, game);
  const { play, daily, today } = context;
  const { day } = game;

  const dailyResult = (): DailyResultView => ({
    spread: spreadOf(todaysStanding(context)?.days ?? [], day),
    next:
      day === today() || todaysStanding(context)?.game ? whenNextComes(context) : say.daily.isReady,
  });

  function share(): void {
    const { review } = play.state.active;
    copyResult(context, game, review ? skillOf(review) : undefined, () =>
      play.act({ kind: 'tell', message: { kind: 'result-copied' } }),
    );
  }

  // There is no other daily today.
  function goToDefaultMode(): void {
    if (!returnToOwnGame(context, DEFAULT_MODE)) enterMode(context, DEFAULT_MODE);
  }

  return {
    ...plain,
    ...(hasDaily(day) && {
      title: say.daily.title({ day }),
      shortTitle: say.daily.shortTitle({ day }),
    }),

    whyNoGameCode: () => (isOver(game) ? null : say.daily.gameCodeComesLater),
    outcome: () => (isLapse(game) ? say.daily.states.tooLate : plain.outcome()),
    waitingName: () => null,
    board: (saved) => ({ ...plain.board(saved), data: { day } }),
    onShown() {
      if (isOver(game)) void daily.refresh();
    },
    headline: () => (isLapse(game) ? say.daily.tooLate : plain.headline()),
    // If the clock is wrong the game will go on, and its review would be help.
    openReview: isLapse(game) ? null : plain.openReview,
    result: (saved, afterword) => ({ ...plain.result(saved, afterword), daily: dailyResult() }),
    nextGame: () => ({
      id: DEFAULT_MODE,
      label: say.modes.byId[DEFAULT_MODE].name,
      isNoNewGame: true,
      choose: goToDefaultMode,
    }),
    endChoices: (next) => [next, choice('copy-result', share), calendarItem(context)],
  };
}
