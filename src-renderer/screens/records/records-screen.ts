// The page on which Records open: a cabinet of what the player has won.
import { shallowRef } from 'vue';
import { rivalsBeaten, type ContestStanding } from '../../../src-shared/games/contest-standing';
import { say } from '../../model/say';
import type { Place } from '../../model/view';
import type { Context } from '../context';
import { todaysStanding } from '../daily/daily-words';
import { BUTTON_HEIGHT } from '../page/columns';
import { backItem, link } from '../page/items';
import { text, type Page } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { waitingBlock } from '../page/waiting-screens';
import type { Screen } from '../screen';
import { historyScreen, isUnreadable } from './history-screen';
import { recentSkill } from './recent-skill';
import { statisticsScreen } from './statistics-screen';
import { trophiesOf } from './trophies';

const SHELVES = 2;
/** In rows of text. */
const SHELF_HEIGHT = 9;

const trophyPlace = (index: number): Place => ({
  column: Math.floor(index / SHELVES),
  top: (index % SHELVES) * SHELF_HEIGHT,
  height: SHELF_HEIGHT,
});

/** At the foot of the last column. */
const buttonPlace = (fromFoot: number): Place => ({
  column: 2,
  top: SHELVES * SHELF_HEIGHT - fromFoot * BUTTON_HEIGHT,
  height: BUTTON_HEIGHT,
});

export function recordsScreen(context: Context): Screen {
  const mayLackGames = isUnreadable(context);
  const recent = recentSkill(context);
  const contests = shallowRef<ContestStanding>();
  void context.bridge.request('contestStanding', null).then((known) => (contests.value = known));
  void context.course.load();
  if (!todaysStanding(context)) void context.daily.refresh();

  /** A wait that shows its progress, or a history that cannot be read, is said in place of the trophies. */
  function news(): Page['blocks'] {
    if (!recent.boards()) return context.desktop.progress ? [waitingBlock(context, '')] : undefined;
    return mayLackGames && recent.boards()?.length === 0
      ? [text(say.records.unreadable)]
      : undefined;
  }

  const screen = pageScreen(context, () => {
    const trophies = trophiesOf(context, recent, contests.value);
    const [statistics, history] = [
      link(context, 'statistics', statisticsScreen),
      link(context, 'history', historyScreen),
    ];
    const page = {
      name: recent.boards() ? 'statistics' : 'thinking',
      title: say.modes.onHome.records.name,
      emblem: 'cup',
    } as const;
    const blocks = news();
    if (blocks) return { ...page, blocks, items: [statistics, history, backItem(context)] };
    return {
      ...page,
      exhibit: {
        kind: 'cabinet',
        trophies: trophies.map(({ view }) => view),
        beaten: contests.value ? rivalsBeaten(contests.value) : [],
      },
      items: [
        ...trophies.map(({ item }, index) => ({ ...item, place: trophyPlace(index) })),
        { ...statistics, place: buttonPlace(2) },
        { ...history, place: buttonPlace(1) },
        backItem(context),
      ],
    };
  });
  return { ...screen, questions: recent.questions };
}
