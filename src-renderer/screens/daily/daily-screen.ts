import { hasDaily, shareText } from '../../../src-shared/engine/daily';
import { guessCount, statusOf, type Game } from '../../../src-shared/engine/game';
import { DAILY_MODE } from '../../../src-shared/modes/daily';
import { unfinishedIn } from '../../../src-shared/play/play-state';
import type { Session } from '../../../src-shared/play/session';
import { backItem, copyItems } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import { enterDaily, wrongClockPage } from '../starting/enter-daily';
import type { StartNeeds } from '../starting/enter-game';
import { resumeItem } from '../starting/offer-game';
import { plural } from '../words';

function progressOf(finished: Game | null, begun: Session | undefined): string {
  if (!finished) return begun ? 'Begun' : 'Unplayed';
  return statusOf(finished) === 'won' ? `Won in ${guessCount(finished)}` : 'Lost';
}

export function dailyScreen(context: StartNeeds): Screen {
  const { daily, play } = context;
  const copyItem = copyItems(context);
  void daily.refresh();

  return pageScreen(context, () => {
    const today = context.today();
    if (!hasDaily(today)) return wrongClockPage(context);
    const isKnown = daily.standing?.day === today;
    const { game: finished = null, streak = 0 } = isKnown ? daily.standing : {};
    const yesterdays = unfinishedIn(play.state, DAILY_MODE, today - 1);
    const rows = [
      [
        'Today',
        isKnown ? progressOf(finished, unfinishedIn(play.state, DAILY_MODE, today)) : '...',
      ],
      ['Streak', isKnown ? plural(streak, 'day') : '...'],
    ];
    return {
      name: 'daily',
      title: `Daily ${today}`,
      blocks: [
        text('One code a day, the same for everyone. One attempt, and no help.'),
        { kind: 'table', rows },
      ],
      items: [
        {
          label: finished ? "See today's" : "Play today's",
          choose: () => void enterDaily(context),
        },
        ...(finished ? [copyItem('Copy the result', shareText(finished))] : []),
        ...(yesterdays ? [resumeItem(context, "Finish yesterday's", yesterdays)] : []),
        backItem(context),
      ],
    };
  });
}
