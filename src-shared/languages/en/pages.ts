// What any page may say.

export const pages = {
  /** On the card: what to press. */
  presses: {
    arrows: 'Arrows',
    dPad: 'D-pad',
    screen: 'Screen',
    letters: 'Letters',
    leftAndRight: 'Left, right',
    upAndDown: 'Up, down',
    anyKey: 'Any key',
    anyButton: 'Any button',
    fire: 'Fire',
    rightClick: 'Right-click',
    click: 'Click',
    holding: ({ button }: { button: string }) => `Hold ${button}`,
    drawnKey: ({ letter }: { letter: string }) => `${letter} key`,
  },
  /** On the card: what it does. */
  effects: {
    select: 'Select',
    clickChoice: 'Click a choice',
    bind: 'Bind it',
    type: 'Type',
    change: 'Change',
    choose: 'Choose',
    erase: 'Erase',
    back: 'Back',
    otherMachine: 'Other machine',
  },
  /** In the prompt, after a key's name: "Enter: choose". Two must fit in 34 characters. */
  tips: { choose: 'choose', change: 'change', next: 'next', erase: 'erase', back: 'back' },
  looking: 'Looking...',
  /** Beside a progress bar. */
  done: 'Done',
  fileTasks: {
    'reading-history': 'Reading the history...',
    'writing-file': 'Writing the file...',
    'reading-backup': 'Checking the backup...',
    'writing-history': 'Adding its games...',
  },
};
