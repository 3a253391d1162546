import { shallowRef } from 'vue';
import { hasDaily } from '../../../src-shared/engine/daily';
import type { Game } from '../../../src-shared/engine/game';
import { descriptorOf } from '../../../src-shared/modes';
import { DAILY_MODE } from '../../../src-shared/modes/daily';
import { unfinishedIn } from '../../../src-shared/play/play-state';
import type { Block } from '../../model/view';
import type { Needs } from '../context';
import { gradeInBackground } from '../game-view/grader';
import { barsBlock } from '../page/bars';
import { backItem } from '../page/items';
import { text, type Item } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import { enterDaily, wrongClockPage } from '../starting/enter-daily';
import type { StartNeeds } from '../starting/enter-game';
import { resumeItem } from '../starting/offer-game';
import { plural } from '../words';
import { calendarItem } from './calendar-screen';
import { copyResult } from './copy-result';
import { dailyProgress, spreadOf, todaysStanding, untilMidnight } from './daily-words';

export function dailyScreen(
  context: StartNeeds & Needs<'solver' | 'gradings' | 'minutesLeftToday'>,
): Screen {
  const { daily, play } = context;
  const finishedGames = (): Game[] => [todaysStanding(context)?.game ?? []].flat();
  const grader = gradeInBackground(context, finishedGames);
  const copiedId = shallowRef('');
  void daily.refresh();

  const copyItem = (game: Game): Item => ({
    label: 'Copy the result',
    note: copiedId.value === game.id ? 'Copied.' : '',
    choose: () =>
      copyResult(context, game, () => {
        copiedId.value = game.id;
        context.feedback.announce('Copied.');
      }),
  });

  function blocks(): Block[] {
    const standing = todaysStanding(context);
    const rows = [
      ['Today', dailyProgress(context) || '...'],
      ['Streak', standing ? plural(standing.streak, 'day') : '...'],
    ];
    if (!standing?.game)
      return [
        text('One code a day, the same for everyone. One attempt, and no help.'),
        { kind: 'table', rows },
      ];
    return [
      {
        kind: 'table',
        rows: [
          ...rows,
          ['Skill', grader.skillText(standing.game)],
          ['Next', untilMidnight(context)],
        ],
      },
      barsBlock('By guesses', spreadOf(standing.days)),
    ];
  }

  const screen = pageScreen(context, () => {
    const today = context.today();
    if (!hasDaily(today)) return wrongClockPage(context);
    const yesterdays = unfinishedIn(play.state, DAILY_MODE, today - 1);
    return {
      name: 'daily',
      title: `Daily ${today}`,
      emblem: descriptorOf(DAILY_MODE).emblem,
      blocks: blocks(),
      items: [
        {
          label: finishedGames().length > 0 ? "See today's" : "Play today's",
          choose: () => void enterDaily(context),
        },
        ...finishedGames().map(copyItem),
        calendarItem(context),
        ...(yesterdays ? [resumeItem(context, "Finish yesterday's", yesterdays)] : []),
        backItem(context),
      ],
    };
  });
  return { ...screen, onLeave: grader.stop };
}
