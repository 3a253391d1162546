import { DEFAULT_MODE } from '../../../src-shared/mode-ids';
import { descriptorOf } from '../../../src-shared/modes';
import { machineById } from '../../machines';
import { coachScreen } from '../coach/coach-screen';
import { gameInHand, type Context } from '../context';
import { creditsScreen, helpScreen } from '../help/help-screens';
import { backItem, link, onOff } from '../page/items';
import type { Item } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { statisticsScreen } from '../records/statistics-screen';
import type { Screen } from '../screen';
import { settingsScreen } from '../settings/settings-screen';
import { enterMode, isAtDefaultTable, ownGameWaiting, playAgain } from '../starting/enter-game';
import { modesScreen } from './modes-screen';

/** A dated mode has no other game today. */
function newGameItems(context: Context): Item[] {
  if (descriptorOf(gameInHand(context).mode).isDated) return [];
  const choose = (): void => playAgain(context);
  return ownGameWaiting(context)
    ? [{ label: 'Your own game', note: 'It waits where you left it.', choose }]
    : [{ label: 'New game', choose }];
}

export function menuScreen(context: Context): Screen {
  const { bridge, desktop, power, preferences } = context;
  const defaultModeItem: Item = {
    label: descriptorOf(DEFAULT_MODE).name,
    choose: () => enterMode(context, DEFAULT_MODE),
  };
  return pageScreen(context, () => ({
    name: 'menu',
    title: 'Menu',
    items: [
      backItem(context, 'Back to the game'),
      ...newGameItems(context),
      ...(isAtDefaultTable(context) ? [] : [defaultModeItem]),
      link(context, 'Ways to play', modesScreen, 'Daily, puzzles, other boards.'),
      link(context, 'Coach', coachScreen, 'Hints, notes and take-backs.'),
      link(context, 'Statistics', statisticsScreen),
      {
        label: 'Machine',
        value: machineById(preferences.current.machine).name,
        note: 'Your game comes with you.',
        adjust: power.switchMachine,
      },
      onOff('Fullscreen', desktop.fullscreen, (on) => void bridge.request('setFullscreen', on)),
      link(context, 'Settings', settingsScreen),
      link(context, 'How to play', helpScreen),
      link(context, 'Credits', creditsScreen),
      {
        label: 'Quit',
        note: 'Your game is kept.',
        choose: () => void bridge.request('quit', null),
      },
    ],
  }));
}
