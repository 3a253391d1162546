// Keeps the dailies on the tables in step with the calendar, whichever way it has turned.
import { statusOf } from '../../../src-shared/engine/game';
import { hasLapsed, isLapse, reopened } from '../../../src-shared/engine/lapse';
import { DEFAULT_MODE } from '../../../src-shared/mode-ids';
import { allSavedGames } from '../../../src-shared/play/play-state';
import { savedGameOf } from '../../../src-shared/play/saved-game';
import { slotFor } from '../../../src-shared/play/slot-choice';
import { gameInPlay, type Needs } from '../context';
import { enterMode, type StartNeeds } from '../starting/enter-game';

/** Ends the dailies that can no longer be finished. The player cannot stay at one that had not begun. */
export function lapseDailies(context: StartNeeds): void {
  const today = context.today();
  context.play.act({ kind: 'turn-calendar', today });
  const game = gameInPlay(context);
  if (statusOf(game) === 'playing' && hasLapsed(game, today)) enterMode(context, DEFAULT_MODE);
}

/** Gives back, with their rows and time, the dailies that lapsed while the clock was ahead. */
export function reopenDailies(context: Needs<'daily' | 'play' | 'today' | 'randomText'>): void {
  const { daily, play, today, randomText } = context;
  if (daily.standing?.day !== today()) return;
  for (const { game: lapse, elapsedMs = 0 } of daily.standing.earlyLapses) {
    const isBack = Object.values(allSavedGames(play.state)).some(
      ({ game }) => game.day === lapse.day && !isLapse(game),
    );
    const game = reopened(lapse, randomText());
    const { saveSlot, inTheWay } = slotFor(play.state, game, 'dealt');
    if (isBack || inTheWay) continue;
    play.act({ kind: 'put-back', saved: { ...savedGameOf(game, saveSlot), elapsedMs } });
  }
}
