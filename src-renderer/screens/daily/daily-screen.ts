import { hasDaily, shareText } from '../../../src-shared/engine/daily';
import { descriptorOf } from '../../../src-shared/modes';
import { DAILY_MODE } from '../../../src-shared/modes/daily';
import { unfinishedIn } from '../../../src-shared/play/play-state';
import type { DailyStanding } from '../../../src-shared/profile/daily-standing';
import type { Needs } from '../context';
import { backItem, copyItems } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { resultOf } from '../records/record-words';
import type { Screen } from '../screen';
import { enterDaily, wrongClockPage } from '../starting/enter-daily';
import type { StartNeeds } from '../starting/enter-game';
import { resumeItem } from '../starting/offer-game';
import { plural } from '../words';

/** What the history says of today's daily. Null until it has answered. */
export function todaysStanding({ daily, today }: Needs<'daily' | 'today'>): DailyStanding | null {
  return daily.standing?.day === today() ? daily.standing : null;
}

/** Empty while it is not known, and when there is no daily. */
export function dailyProgress(context: Needs<'daily' | 'today'>): string {
  const standing = todaysStanding(context);
  if (!standing || !hasDaily(context.today())) return '';
  return standing.game ? resultOf(standing.game) : 'Unplayed';
}

export function dailyScreen(context: StartNeeds): Screen {
  const { daily, play } = context;
  const copyItem = copyItems(context);
  void daily.refresh();

  return pageScreen(context, () => {
    const today = context.today();
    if (!hasDaily(today)) return wrongClockPage(context);
    const standing = todaysStanding(context);
    const finished = standing?.game;
    const yesterdays = unfinishedIn(play.state, DAILY_MODE, today - 1);
    const rows = [
      ['Today', dailyProgress(context) || '...'],
      ['Streak', standing ? plural(standing.streak, 'day') : '...'],
    ];
    return {
      name: 'daily',
      title: `Daily ${today}`,
      emblem: descriptorOf(DAILY_MODE).emblem,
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
