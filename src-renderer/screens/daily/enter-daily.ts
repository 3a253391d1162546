import { hasDaily, isDaily } from '../../../src-shared/games/daily';
import { defaultSetup } from '../../../src-shared/games/modes';
import { asPractice } from '../../../src-shared/games/practice';
import { savedGameOf } from '../../../src-shared/play/saved-game';
import { slotFor } from '../../../src-shared/play/slot-choice';
import { say } from '../../model/say';
import type { Needs } from '../context';
import { backItem } from '../page/items';
import { text, type Page } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { dealGame } from '../starting/enter-game';
import { offerGame, resume, type StartNeeds } from '../starting/offer-game';
import { dateText } from './daily-dates';
import { unfinishedDaily } from './daily-words';

export const wrongClockPage = (context: Needs<'navigation'>): Page => ({
  name: 'daily',
  title: say.modes.byId.daily.name,
  blocks: [
    text(say.daily.wrongClock({ date: dateText(1, { dateStyle: 'long' }) }), 'alert'),
    text(say.daily.setTheDate),
  ],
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
  else {
    const dealt = dealGame(context, defaultSetup('daily'));
    offerGame(context, daily.standing?.wasSeen ? asPractice(dealt) : dealt);
  }
  const { game } = play.state.active.saved;
  if (isDaily(game) && game.practice && !finished)
    play.act({ kind: 'tell', message: { kind: 'code-was-seen' } });
}
