import { tell } from '../services/bridge';
import { useDesktopStore } from '../stores/desktop';
import { useGameStore } from '../stores/game';
import { usePowerStore } from '../stores/power';
import { usePreferencesStore } from '../stores/preferences';
import { coachPage } from './coach/coach-page';
import { creditsPage, helpPage } from './help-pages';
import { backItem, link, onOff } from './items';
import { modesPage } from './modes/modes-page';
import { enterMode, playAgain } from './new-game';
import type { Page } from './page';
import { openStatistics } from './records/statistics-page';
import { settingsPage } from './settings-pages';

export function menuPage(): Page {
  return {
    screen: 'menu',
    title: 'Menu',
    items: [
      backItem('Back to the game'),
      { label: 'New game', choose: playAgain },
      ...(useGameStore().game.mode === 'classic'
        ? []
        : [{ label: 'Classic', choose: () => enterMode('classic') }]),
      link('Ways to play', modesPage, 'Daily, puzzles, other boards.'),
      link('Coach', coachPage, 'Hints, notes and take-backs.'),
      { label: 'Statistics', choose: openStatistics },
      {
        label: 'Machine',
        value: usePreferencesStore().machine.name,
        note: 'Your game comes with you.',
        adjust: usePowerStore().switchMachine,
      },
      onOff('Fullscreen', useDesktopStore().fullscreen, (on) => tell('setFullscreen', on)),
      link('Settings', settingsPage),
      link('How to play', helpPage),
      link('Credits', creditsPage),
      { label: 'Quit', note: 'Your game is kept.', choose: () => tell('quit', null) },
    ],
  };
}
