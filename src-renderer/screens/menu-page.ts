import { tell } from '../bridge';
import { useDesktopStore } from '../stores/desktop';
import { usePowerStore } from '../stores/power';
import { usePreferencesStore } from '../stores/preferences';
import { creditsPage, helpPage } from './help-pages';
import { backItem, link, onOff } from './items';
import { requestNewGame } from './new-game';
import type { Page } from './page';
import { settingsPage } from './settings-pages';
import { openStatistics } from './statistics-page';

export function menuPage(): Page {
  return {
    screen: 'menu',
    title: 'Menu',
    items: [
      backItem('Back to the game'),
      { label: 'New game', choose: () => requestNewGame() },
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
