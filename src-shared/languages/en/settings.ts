// Settings, and its pages about keys and pads.
import type { Layout } from '../../layouts';
import type { Preset } from '../../profile/settings';

export const settings = {
  title: 'Settings',
  /** How the picture looks. `worn` is an old television. */
  presets: {
    off: 'Off',
    monitor: 'Monitor',
    television: 'Television',
    worn: 'Worn',
  } satisfies Record<Preset, string>,
  layouts: { large: 'Large', original: 'Original' } satisfies Record<Layout, string>,
  /** Spoken when the layout changes. */
  layoutNow: { large: 'Large layout.', original: 'Original layout.' },
  /** In the place of 0, beside a meter. Four characters at most. */
  noLevel: 'None',
  usualLevel: ({ level }: { level: number }) => `${level} is the usual amount.`,
  needsEffects: 'It has no effect while Picture is Off.',
  machineNote: 'Your game comes with you.',

  controls: {
    title: 'Controls',
    keysTitle: 'Keys',
    buttonsTitle: 'Pad buttons',
    lastPressed: 'Last pressed',
    heldNow: 'Held now',
    padsNote: 'Turn off if the cursor drifts.',
    padsNoteOnPad: 'Change this by keys or mouse.',
    padsAreOff: 'Gamepads are off: no stick or button does anything.',
    /** Beside "Reset all". */
    unchanged: 'Unchanged',
  },

  /** What a key or a button can do. Each is also the title of the page that binds it. */
  commands: {
    fire: 'Fire',
    up: 'Up',
    down: 'Down',
    left: 'Left',
    right: 'Right',
    erase: 'Erase',
    repeat: 'Repeat row',
    menu: 'Home',
    switch: 'Switch machine',
    hint: 'Hint',
    aids: 'Coach',
    notes: 'Notes',
    fill: 'Fill row',
    hold: 'Hold a slot',
    flag: 'Flag a row',
    daily: 'Daily',
    layout: 'Switch layout',
    'close-up': 'Close-up',
    'default-mode': 'Classic',
    course: 'Course',
    again: 'Play again',
    exit: 'Exit',
    scroll: 'Other rows',
  },

  binding: {
    pressKey: ({ seconds }: { seconds: number }) =>
      `Press its new key, or wait ${seconds} seconds to keep the old one.`,
    pressButton: ({ seconds }: { seconds: number }) =>
      `Press its new button, or wait ${seconds} seconds to keep the old one.`,
    ifInUse: {
      keyboard: 'A key in use is taken from its old action.',
      pad: 'A button in use is swapped with this one.',
    },
    fixedKey: ({ key }: { key: string }) => `${key} keeps its meaning.`,
    /** `only` may be the one button that the stick has. */
    neededButton: {
      only: 'That is your fire button. Fire with another one first.',
      fire: 'That is your fire button. Give Fire another one first.',
      erase: 'That is your erase button. Give Erase another one first.',
    },
  },
};
