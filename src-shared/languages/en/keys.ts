// What keys and a pad's buttons are called. A key's name has room for 7 characters.

export const keys = {
  /** By `KeyboardEvent.key`, as the keyboards of the language's country are printed. */
  byId: {
    Enter: 'Enter',
    Space: 'Space',
    Escape: 'Esc',
    Backspace: 'Bksp',
    Delete: 'Delete',
    Home: 'Home',
    End: 'End',
    PageUp: 'PgUp',
    PageDown: 'PgDn',
    ArrowUp: 'Up',
    ArrowDown: 'Down',
    ArrowLeft: 'Left',
    ArrowRight: 'Right',
  },
  /** The key that lies where a US keyboard has this letter. */
  inPlaceOf: ({ letter }: { letter: string }) => `At ${letter}`,
  /** The buttons that have a shape on them, and no word. */
  buttons: {
    cross: 'Cross',
    circle: 'Circle',
    square: 'Square',
    triangle: 'Triangle',
    minus: 'Minus',
    plus: 'Plus',
    up: 'Up',
    down: 'Down',
    left: 'Left',
    right: 'Right',
  },
  numberedButton: ({ button }: { button: number }) => `Btn ${button}`,
  /** On the Controls page: what was last pressed. */
  pressed: {
    key: ({ name }: { name: string }) => `Key ${name}`,
    button: ({ name }: { name: string }) => `Pad ${name}`,
    stick: { up: 'Stick up', down: 'Stick down', left: 'Stick left', right: 'Stick right' },
  },
};
