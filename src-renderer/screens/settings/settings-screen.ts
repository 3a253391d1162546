import { MACHINE_IDS } from '../../../src-shared/machine-ids';
import { clamp, wrap } from '../../../src-shared/numbers';
import {
  MAX_LEVEL,
  NEUTRAL_LEVEL,
  PRESETS,
  type Preferences,
} from '../../../src-shared/profile/settings';
import { capitalised } from '../../../src-shared/words';
import { machineById } from '../../machines';
import { keepNotesItem } from '../coach/coach-screen';
import type { Needs, PreferencesPort } from '../context';
import { filesScreen } from '../files/files-screen';
import { backItem, link, onOff, picker } from '../page/items';
import { pageScreen } from '../page/page-screen';
import type { Item, Screen } from '../screen';
import type { StartNeeds } from '../starting/offer-game';
import { controlsScreen } from './controls-screens';

/** The names of the preferences that hold a value of this type. */
type PreferenceOf<T> = {
  [K in keyof Preferences]: Preferences[K] extends T ? K : never;
}[keyof Preferences];

function preferenceItems({ current, change }: PreferencesPort): Item[] {
  const toggle = (label: string, name: PreferenceOf<boolean>, note?: string): Item => ({
    ...onOff(label, current[name], (on) => change({ [name]: on })),
    note,
  });
  // Left and right stop at the ends. Fire goes round, so that one button reaches every level.
  const level = (label: string, name: PreferenceOf<number>, note?: string): Item => ({
    label,
    note,
    value: current[name] === 0 ? 'None' : String(current[name]),
    level: current[name] / MAX_LEVEL,
    slides: true,
    setLevel: (share) => change({ [name]: Math.round(share * MAX_LEVEL) }),
    adjust: (step) => change({ [name]: clamp(current[name] + step, 0, MAX_LEVEL) }),
    choose: () => change({ [name]: wrap(current[name] + 1, MAX_LEVEL + 1) }),
  });

  const neutralNote = `${NEUTRAL_LEVEL} is the picture as it comes.`;
  return [
    picker('Picture', PRESETS, current.preset, capitalised, (preset) => change({ preset })),
    level('Curvature', 'curvature', neutralNote),
    level('Scanlines', 'scanlines', neutralNote),
    level('Glow', 'glow', neutralNote),
    toggle('Close-up', 'closeUp', 'The tube fills the window.'),
    toggle('High contrast', 'highContrast', 'Bright text, a clean picture.'),
    toggle('Reduced motion', 'reducedMotion', 'No stripes, flicker or flash.'),
    level('Volume', 'volume'),
    toggle('Mute', 'muted'),
    toggle('Enter confirms', 'enterConfirms', 'A typed row waits for Enter.'),
    toggle('Rumble', 'rumble', 'Feel the marks on a pad.'),
  ];
}

const machineItem = ({ preferences, power }: Needs<'preferences' | 'power'>): Item => ({
  ...picker(
    'Machine',
    MACHINE_IDS,
    preferences.current.machine,
    (id) => machineById(id).name,
    power.selectMachine,
  ),
  note: 'Your game comes with you.',
});

export function settingsScreen(context: StartNeeds & Needs<'power'>): Screen {
  function powerOff(): void {
    context.navigation.closeAll();
    context.power.toggle();
  }
  return pageScreen(context, () => ({
    name: 'settings',
    title: 'Settings',
    emblem: 'cog',
    items: [
      onOff(
        'Fullscreen',
        context.desktop.fullscreen,
        (on) => void context.bridge.request('setFullscreen', on),
      ),
      machineItem(context),
      ...preferenceItems(context.preferences),
      keepNotesItem(context.preferences),
      link(context, 'Controls', controlsScreen, 'Test and change what you press'),
      link(context, 'Your data', filesScreen, 'Export, back up, restore.'),
      { label: 'Power off', note: 'Any button turns it on again.', choose: powerOff },
      backItem(context),
    ],
  }));
}
