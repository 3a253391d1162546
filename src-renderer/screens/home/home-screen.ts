// Home: two columns of cards, each over a button, and a column of buttons. Up and down follow the
// list, and left and right cross the columns, which puts every item within two moves of the first.
import { gameTitle } from '../../../src-shared/modes';
import { capitalised } from '../../../src-shared/words';
import { coachScreen } from '../coach/coach-screen';
import { gameInPlay, type Context } from '../context';
import { helpScreen } from '../help/help-screen';
import { switchLayout } from '../layout-choice';
import { NEXT_GAME_NAMES, nextGame, playAgain, type NextGame } from '../next-game/next-game';
import { BUTTON_HEIGHT, column } from '../page/columns';
import { backItem, link } from '../page/items';
import type { Item } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { progressScreen } from '../records/progress-screen';
import type { Screen } from '../screen';
import { settingsScreen } from '../settings/settings-screen';
import { enterDaily } from '../starting/enter-daily';
import { modeItems } from './mode-items';
import { freePlayItem, versusItem } from './shelf-screens';

/** In rows of text. With cards of one height, down then right would lead where right then down does, and one card would be three moves away. */
const HEIGHTS = { left: [5, 4, 3, 3], right: [3, 3, 4, 5], button: 3 };

function cards(context: Context): { left: Item[]; right: Item[] } {
  const modes = modeItems(context, 'home');
  const records = link(context, 'Records', progressScreen, 'Your progress and history.');
  return {
    left: [...modes.slice(0, 2), freePlayItem(context), versusItem(context)],
    right: modes.slice(2).toSpliced(1, 0, { ...records, emblem: 'cup' }),
  };
}

/** A button follows the cards. */
const cardColumn = (index: number, items: readonly Item[], heights: readonly number[]): Item[] =>
  column(index, items, (item) => heights[items.indexOf(item)] ?? BUTTON_HEIGHT);

function newGameItems(context: Context): Item[] {
  const choose = (): void => playAgain(context);
  const items: Record<NextGame, Item[]> = {
    again: [{ label: 'New game', note: 'Another like the one in hand.', choose }],
    own: [{ label: NEXT_GAME_NAMES.own, note: 'It waits where you left it.', choose }],
    level: [{ label: NEXT_GAME_NAMES.level, note: 'The course goes on.', choose }],
    mistake: [{ label: NEXT_GAME_NAMES.mistake, note: 'Another that you missed.', choose }],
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
    { label: 'Exit', note: 'Your game is kept.', choose: () => void bridge.request('quit', null) },
  ];
}

export function homeScreen(context: Context): Screen {
  void context.daily.refresh();
  void context.course.load();
  const screen = pageScreen(context, () => {
    const { left, right } = cards(context);
    const back = {
      ...backItem(context, 'Back to the game'),
      note: `${gameTitle(gameInPlay(context))} is on the board.`,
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
