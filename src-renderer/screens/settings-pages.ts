import { PRESETS } from '../../src-shared/profile/settings';
import { usePowerStore } from '../stores/power';
import { usePreferencesStore } from '../stores/preferences';
import { controlsPage } from './controls-pages';
import { backItem, level, link, picker, toggle } from './items';
import type { Page } from './page';
import { filesPage } from './records/file-pages';
import { capitalised } from './words';

export function settingsPage(): Page {
  const { current, change } = usePreferencesStore();
  const adjustment = '5 is the picture as it comes.';
  return {
    screen: 'settings',
    title: 'Settings',
    items: [
      picker('Picture', PRESETS, current.preset, capitalised, (preset) => change({ preset })),
      level('Curvature', 'curvature', adjustment),
      level('Scanlines', 'scanlines', adjustment),
      level('Glow', 'glow', adjustment),
      toggle('Close-up', 'closeUp', 'The tube fills the window.'),
      toggle('High contrast', 'highContrast', 'Bright text, a clean picture.'),
      toggle('Reduced motion', 'reducedMotion', 'No stripes, flicker or flash.'),
      level('Volume', 'volume'),
      toggle('Mute', 'muted'),
      toggle('Enter confirms', 'enterConfirms', 'A typed row waits for Enter.'),
      toggle('Rumble', 'rumble', 'Feel the marks on a pad.'),
      link('Controls', controlsPage, 'Test and change what you press'),
      link('Your data', filesPage, 'Export, back up, restore.'),
      { label: 'Power off', note: 'Any button turns it on again.', choose: usePowerStore().toggle },
      backItem(),
    ],
  };
}
