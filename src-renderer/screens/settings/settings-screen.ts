import { MACHINE_IDS } from '../../../src-shared/machine-ids';
import { clamp, wrap } from '../../../src-shared/numbers';
import {
  MAX_LEVEL,
  NEUTRAL_LEVEL,
  PRESETS,
  type Preferences,
} from '../../../src-shared/profile/settings';
import { machineById } from '../../machines';
import { say } from '../../model/say';
import { named, type ChoiceName } from '../choices';
import { keepNotesItem } from '../coach/coach-screen';
import type { Needs, PreferencesPort } from '../context';
import { filesScreen } from '../files/files-screen';
import { backItem, choice, link, onOff, picker } from '../page/items';
import { pageScreen } from '../page/page-screen';
import type { Item, Screen } from '../screen';
import type { StartNeeds } from '../starting/offer-game';
import { controlsScreen } from './controls-screens';
import { languageItem } from './language-item';
import { layoutItem } from './layout';

/** The names of the preferences that hold a value of this type. */
type PreferenceOf<T> = {
  [K in keyof Preferences]: Preferences[K] extends T ? K : never;
}[keyof Preferences];

function preferenceItems({ current, change }: PreferencesPort): Item[] {
  const toggle = (id: ChoiceName, name: PreferenceOf<boolean>): Item =>
    onOff(id, current[name], (on) => change({ [name]: on }));
  // Left and right stop at the ends. Fire goes round, so that one button reaches every level.
  const level = (id: ChoiceName, name: PreferenceOf<number>, note?: string): Item => ({
    ...named(id),
    note,
    value: current[name] === 0 ? say.settings.noLevel : say.format.number(current[name]),
    level: current[name] / MAX_LEVEL,
    slides: true,
    setLevel: (share) => change({ [name]: Math.round(share * MAX_LEVEL) }),
    adjust: (step) => change({ [name]: clamp(current[name] + step, 0, MAX_LEVEL) }),
    choose: () => change({ [name]: wrap(current[name] + 1, MAX_LEVEL + 1) }),
  });

  const adjustmentNote =
    current.preset === 'off'
      ? say.settings.needsEffects
      : say.settings.usualLevel({ level: NEUTRAL_LEVEL });
  return [
    picker(
      'picture',
      PRESETS,
      current.preset,
      (preset) => say.settings.presets[preset],
      (preset) => change({ preset }),
    ),
    level('curvature', 'curvature', adjustmentNote),
    level('scanlines', 'scanlines', adjustmentNote),
    level('glow', 'glow', adjustmentNote),
    toggle('close-up', 'closeUp'),
    toggle('high-contrast', 'highContrast'),
    toggle('reduced-motion', 'reducedMotion'),
    level('volume', 'volume'),
    toggle('mute', 'muted'),
    toggle('enter-confirms', 'enterConfirms'),
  ];
}

const machineItem = ({ preferences, power }: Needs<'preferences' | 'power'>): Item => ({
  ...picker(
    'machine',
    MACHINE_IDS,
    preferences.current.machine,
    (id) => machineById(id).name,
    power.selectMachine,
  ),
  note: say.settings.machineNote,
});

export function settingsScreen(context: StartNeeds & Needs<'power' | 'language'>): Screen {
  function powerOff(): void {
    context.navigation.closeAll();
    context.power.toggle();
  }
  return pageScreen(context, () => ({
    name: 'settings',
    title: say.settings.title,
    emblem: 'cog',
    items: [
      onOff(
        'fullscreen',
        context.desktop.fullscreen,
        (on) => void context.bridge.request('setFullscreen', on),
      ),
      languageItem(context),
      machineItem(context),
      layoutItem(context.preferences),
      ...preferenceItems(context.preferences),
      keepNotesItem(context.preferences),
      link(context, 'controls', controlsScreen),
      link(context, 'data', filesScreen),
      choice('power-off', powerOff),
      backItem(context),
    ],
  }));
}
