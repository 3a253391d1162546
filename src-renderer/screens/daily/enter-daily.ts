import { guessCount, rewound } from '../../../src-shared/engine/board';
import { hasDaily, isDaily } from '../../../src-shared/games/daily';
import { isLapse } from '../../../src-shared/games/kinds';
import { defaultSetup } from '../../../src-shared/games/modes';
import { allSavedGames } from '../../../src-shared/play/play-state';
import { savedGameOf } from '../../../src-shared/play/saved-game';
import { slotFor } from '../../../src-shared/play/slot-choice';
import type { Needs } from '../context';
import { backItem } from '../page/items';
import { text, type Page } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { dealGame } from '../starting/enter-game';
import { offerGame, resume, type StartNeeds } from '../starting/offer-game';
import { todaysStanding, unfinishedDaily } from './daily-words';

const WRONG_CLOCK =
  "This computer's clock is wrong: it gives a date before the first daily, 1 January 2026.";

export const wrongClockPage = (context: Needs<'navigation'>): Page => ({
  name: 'daily',
  title: 'Daily',
  blocks: [text(WRONG_CLOCK, 'alert'), text('Set the date, and the daily will be here.')],
  items: [backItem(context)],
});

/** There is one attempt a day, so a game that the history holds is shown as it ended. */
export async function enterDaily(context: StartNeeds): Promise<void> {
  const { daily, navigation, play, today } = context;
  do await daily.refresh();
  while (daily.standing && daily.standing.day !== today());

  const finished = daily.standing?.game;
  const begun = unfinishedDaily(context, today());
  if (!hasDaily(today())) navigation.open(pageScreen(context, () => wrongClockPage(context)));
  else if (finished)
    resume(context, {
      ...savedGameOf(finished, slotFor(play.state, finished, 'dealt', today()).saveSlot),
      elapsedMs: daily.standing.elapsedMs,
    });
  else if (begun) resume(context, begun);
  else offerGame(context, dealGame(context, defaultSetup('daily')));
}

/** Gives back, with their rows and time, the dailies that lapsed while the clock was ahead. */
export function reopenDailies(context: Needs<'daily' | 'play' | 'today' | 'randomText'>): void {
  const { play, today, randomText } = context;
  for (const { game: lapse, elapsedMs = 0 } of todaysStanding(context)?.earlyLapses ?? []) {
    const isBack = Object.values(allSavedGames(play.state)).some(
      ({ game }) => isDaily(game) && isDaily(lapse) && game.day === lapse.day && !isLapse(game),
    );
    const game = {
      ...lapse,
      id: randomText(),
      board: rewound(lapse.board, guessCount(lapse.board)),
    };
    const { saveSlot, inTheWay } = slotFor(play.state, game, 'dealt', today());
    if (!isBack && !inTheWay)
      play.act({ kind: 'put-back', saved: { ...savedGameOf(game, saveSlot), elapsedMs } });
  }
}
