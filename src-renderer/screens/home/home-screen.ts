// Home: two columns of cards, each over a button, and a column of buttons. Up and down follow the
// list, and left and right cross the columns, which puts every item within two moves of the first.
import { gameTitle } from '../../../src-shared/modes';
import { capitalised } from '../../../src-shared/words';
import { coachScreen } from '../coach/coach-screen';
import { gameInHand, type Context } from '../context';
import { helpScreen } from '../help/help-screen';
import { switchLayout } from '../layout-choice';
import { nextGame, playAgain, type NextGame } from '../next-game/next-game';
import { cardsOfHeight, column } from '../page/columns';
import { backItem, link } from '../page/items';
import type { Item } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { progressScreen } from '../records/progress-screen';
import type { Screen } from '../screen';
import { settingsScreen } from '../settings/settings-screen';
import { enterDaily } from '../starting/enter-daily';
import { modeItems } from './mode-items';
import { freePlayItem, versusItem } from './shelf-screens';

const CARDS_IN_A_COLUMN = 3;
/** In rows of text. */
const HEIGHTS = { card: 5, button: 3 };

function cards(context: Context): Item[] {
  // Free play ends the first column, since its name needs the wider one.
  return [
    ...modeItems(context, 'home').toSpliced(CARDS_IN_A_COLUMN - 1, 0, freePlayItem(context)),
    versusItem(context),
    {
      ...link(context, 'Records', progressScreen, 'Your progress and history.'),
      emblem: 'cup',
    },
  ];
}

function newGameItems(context: Context): Item[] {
  const choose = (): void => playAgain(context);
  const items: Record<NextGame, Item[]> = {
    again: [{ label: 'New game', note: 'Another like the one in hand.', choose }],
    own: [{ label: 'Your own game', note: 'It waits where you left it.', choose }],
    level: [{ label: 'Next level', note: 'The course goes on.', choose }],
    mistake: [{ label: 'Next mistake', note: 'Another that you missed.', choose }],
    // A dated mode has no other game today.
    default: [],
  };
  return items[nextGame(context)];
}

function buttons(context: Context): Item[] {
  const { bridge, preferences } = context;
  const { layout } = preferences.current;
  return [
    {
      label: 'Layout',
      value: capitalised(layout),
      note: 'Classic can look as it first did.',
      choose: () => switchLayout(context),
    },
    link(context, 'Coach', coachScreen, 'Help with the game in hand.'),
    link(context, 'Settings', settingsScreen, 'Machine, picture, sound, data.'),
    link(context, 'How to play', helpScreen, 'A short game, by example.'),
    { label: 'Quit', note: 'Your game is kept.', choose: () => void bridge.request('quit', null) },
  ];
}

export function homeScreen(context: Context): Screen {
  void context.daily.refresh();
  void context.course.load();
  const screen = pageScreen(context, () => {
    const all = cards(context);
    const back = {
      ...backItem(context, 'Back to the game'),
      note: `${gameTitle(gameInHand(context))} is on the board.`,
    };
    const heightOf = cardsOfHeight(HEIGHTS.card);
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
