// Home: two columns of cards, each over a button, and a column of buttons. Up and down follow the
// list, and left and right cross the columns, which puts every item within two moves of the first.
import { capitalised } from '../../../src-shared/words';
import { MODE_WORDS } from '../../model/mode-words';
import { named } from '../choices';
import { coachScreen } from '../coach/coach-screen';
import { gameInPlay, type Context, type Needs } from '../context';
import { enterDaily } from '../daily/enter-daily';
import { helpScreen } from '../help/help-screen';
import { BUTTON_HEIGHT, column } from '../page/columns';
import { backItem, choice, link } from '../page/items';
import { pageScreen } from '../page/page-screen';
import { progressScreen } from '../records/progress-screen';
import type { Item, Screen } from '../screen';
import { settingsScreen } from '../settings/settings-screen';
import { waitingItems } from '../starting/free-play-screen';
import { nextGame } from '../starting/next-game';
import {
  ENTRANCES,
  freePlayPage,
  modeItems,
  summaryOf,
  UNDER_WAY,
  type GameItem,
} from './entrances';

/** In rows of text. The heights differ so that right from each card reaches a different one, which keeps them all within two moves. */
const HEIGHTS = { left: [5, 4, 3, 3], right: [3, 3, 4, 5], button: 3 };

function cards(context: Context): { left: Item[]; right: Item[] } {
  const modes = modeItems(context, 'home');
  const records = link(context, 'records', progressScreen);
  return {
    left: [...modes.slice(0, 2), freePlayItem(context), versusItem(context)],
    right: modes.slice(2).toSpliced(1, 0, { ...records, emblem: 'cup' }),
  };
}

/** A button follows the cards. */
const cardColumn = (index: number, items: readonly Item[], heights: readonly number[]): Item[] =>
  column(index, items, (item) => heights[items.indexOf(item)] ?? BUTTON_HEIGHT);

/** None if the next game is just a mode, which has a card of its own. */
function newGameItems(context: Context): Item[] {
  const next = nextGame(context);
  if (next.id in ENTRANCES) return [];
  return [next.id === 'play-again' ? { ...next, label: 'New game' } : next];
}

function buttons(context: Context): Item[] {
  const { bridge, preferences } = context;
  const { layout } = preferences.current;
  return [
    {
      ...named('layout'),
      value: capitalised(layout),

      choose: () => switchLayout(context),
    },
    link(context, 'coach', coachScreen),
    link(context, 'settings', settingsScreen),
    link(context, 'how-to-play', helpScreen),
    choice('exit', () => void bridge.request('quit', null)),
  ];
}

export function homeScreen(context: Context): Screen {
  void context.daily.refresh();
  void context.course.load();
  const screen = pageScreen(context, () => {
    const { left, right } = cards(context);
    const back = {
      ...backItem(context, 'back-to-game'),
      note: `${context.present(gameInPlay(context)).title} is on the board.`,
    };
    return {
      name: 'menu',
      title: 'Home',
      isTitleScreen: true,
      items: [
        ...cardColumn(0, [...left, back], HEIGHTS.left),
        ...cardColumn(1, [...right, ...newGameItems(context)], HEIGHTS.right),
        ...column(2, buttons(context), () => HEIGHTS.button),
      ],
    };
  });
  return {
    ...screen,
    handle: (intent) =>
      intent.kind === 'daily' ? void enterDaily(context) : screen.handle(intent),
  };
}

function freePlayItem(context: Context): Item {
  const { name, teaser, emblem } = MODE_WORDS.boards;
  const isUnderWay = waitingItems(context).length > 0;
  return {
    ...link(context, { id: 'modes', label: name, note: teaser }, freePlayPage),
    emblem,
    value: isUnderWay ? UNDER_WAY.value : '',
  };
}

function versusItem(context: Context): Item {
  const page = { name: 'versus', title: 'Versus', emblem: 'swords' } as const;
  const items = (): GameItem[] => modeItems(context, 'versus');
  const screenOf = (): Screen =>
    pageScreen(context, () => ({ ...page, items: [...items(), backItem(context)] }));
  return {
    ...link(context, { id: page.name, label: page.title, note: 'You hide the code.' }, screenOf),
    emblem: page.emblem,
    value: summaryOf(items()),
  };
}

export function switchLayout(
  context: Needs<'preferences' | 'play' | 'feedback' | 'present'>,
): void {
  const { preferences, play, feedback } = context;
  const layout = preferences.current.layout === 'large' ? 'original' : 'large';
  preferences.change({ layout });
  if (context.present(gameInPlay(context)).isOriginal)
    feedback.announce(`${capitalised(layout)} layout.`);
  else play.act({ kind: 'tell', message: { kind: 'layout-for-classic', layout } });
}
