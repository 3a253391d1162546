import { hasDaily } from '../../../src-shared/engine/daily';
import { DAILY_MODE } from '../../../src-shared/modes/daily';
import { savedGameOf } from '../../../src-shared/play/saved-game';
import { slotFor } from '../../../src-shared/play/slot-choice';
import type { Needs } from '../context';
import { backItem } from '../page/items';
import { text, type Page, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import { enterMode, type StartNeeds } from './enter-game';
import { resume } from './offer-game';

const WRONG_CLOCK =
  "This computer's clock is wrong: it gives a date before the first daily, 1 January 2026.";

function wrongClockScreen(context: PageNeeds): Screen {
  return pageScreen(context, () => wrongClockPage(context));
}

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
  if (!hasDaily(today())) navigation.open(wrongClockScreen(context));
  else if (finished)
    resume(context, savedGameOf(finished, slotFor(play.state, finished, 'dealt').saveSlot));
  else enterMode(context, DAILY_MODE);
}
