// Home: two columns of cards, each over a button, and a column of buttons. Up and down follow the
// list, and left and right cross the columns, which puts every item within two moves of the first.
import { gameTitle } from '../../../src-shared/modes';
import { sum } from '../../../src-shared/numbers';
import { capitalised } from '../../../src-shared/words';
import { machineById } from '../../machines';
import { coachScreen } from '../coach/coach-screen';
import { gameInHand, type Context } from '../context';
import { helpScreen } from '../help/help-screen';
import { switchLayout } from '../layout-choice';
import { backItem, link } from '../page/items';
import type { Item } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { statisticsScreen } from '../records/statistics-screen';
import type { Screen } from '../screen';
import { settingsScreen } from '../settings/settings-screen';
import { enterDaily } from '../starting/enter-daily';
import { nextGame, playAgain, type NextGame } from '../starting/enter-game';
import { modeItems } from './mode-items';
import { freePlayItem, versusItem } from './shelf-screens';

const CARDS_IN_A_COLUMN = 3;
/** In rows of text. */
const HEIGHTS = { card: 5, underCards: 2, button: 3 };

function column(index: number, items: readonly Item[], heightOf: (item: Item) => number): Item[] {
  return items.map((item, above) => ({
    ...item,
    place: { column: index, top: sum(items.slice(0, above).map(heightOf)), height: heightOf(item) },
  }));
}

function cards(context: Context): Item[] {
  return [
    ...modeItems(context, 'home'),
    freePlayItem(context),
    versusItem(context),
    {
      ...link(context, 'Records', statisticsScreen, 'Your statistics and history.'),
      emblem: 'cup',
    },
    { ...link(context, 'Coach', coachScreen, 'Help with the game in hand.'), emblem: 'bulb' },
  ];
}

function newGameItems(context: Context): Item[] {
  const choose = (): void => playAgain(context);
  const items: Record<NextGame, Item[]> = {
    again: [{ label: 'New game', note: 'Another like the one in hand.', choose }],
    own: [{ label: 'Your own game', note: 'It waits where you left it.', choose }],
    // A dated mode has no other game today.
    default: [],
  };
  return items[nextGame(context)];
}

function buttons(context: Context): Item[] {
  const { bridge, power, preferences } = context;
  const { layout, machine } = preferences.current;
  return [
    {
      label: 'Layout',
      value: capitalised(layout),
      note: 'Classic can look as it first did.',
      choose: () => switchLayout(context),
    },
    {
      label: 'Machine',
      value: machineById(machine).name,
      note: 'Your game comes with you.',
      choose: () => power.switchMachine(),
    },
    link(context, 'Settings', settingsScreen, 'Picture, sound, controls, data.'),
    link(context, 'How to play', helpScreen, 'A short game, by example.'),
    { label: 'Quit', note: 'Your game is kept.', choose: () => void bridge.request('quit', null) },
  ];
}

export function homeScreen(context: Context): Screen {
  void context.daily.refresh();
  const screen = pageScreen(context, () => {
    const all = cards(context);
    const back = {
      ...backItem(context, 'Back to the game'),
      note: `${gameTitle(gameInHand(context))} is on the board.`,
    };
    const heightOf = ({ emblem }: Item): number => (emblem ? HEIGHTS.card : HEIGHTS.underCards);
    return {
      name: 'menu',
      title: 'Home',
      isTitleScreen: true,
      items: [
        ...column(0, [...all.slice(0, CARDS_IN_A_COLUMN), back], heightOf),
        ...column(1, [...all.slice(CARDS_IN_A_COLUMN), ...newGameItems(context)], heightOf),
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
