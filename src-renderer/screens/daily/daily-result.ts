import { computed, watch, type Ref } from 'vue';
import { statusOf } from '../../../src-shared/engine/game';
import type { DailyResultView } from '../../model/board-view';
import { gameInPlay, type Needs } from '../context';
import { spreadOf, todaysStanding, untilMidnight } from './daily-words';

/** What a daily's result has besides any other game's, whenever a finished one is in hand. */
export function followDailyResult(
  context: Needs<'play' | 'daily' | 'today' | 'minutesLeftToday'>,
): Readonly<Ref<DailyResultView | undefined>> {
  const finishedDay = computed(() => {
    const game = gameInPlay(context);
    return statusOf(game) === 'playing' ? undefined : game.day;
  });
  // This waits a tick, by when the game is in the history.
  watch(finishedDay, (day) => day !== undefined && void context.daily.refresh());
  const next = computed(() =>
    finishedDay.value === context.today() || todaysStanding(context)?.game
      ? `Next daily ${untilMidnight(context)}`
      : "Today's is ready",
  );
  return computed(() =>
    finishedDay.value === undefined
      ? undefined
      : {
          spread: spreadOf(todaysStanding(context)?.days ?? [], finishedDay.value),
          next: next.value,
        },
  );
}
