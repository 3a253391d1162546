// What to press on the board.

interface Cost {
  /** A sign, such as a star. */
  readonly cost: string;
}

interface Key {
  readonly key: string;
}

export const prompts = {
  /**
   * On the board's buttons and on the card, and in lower case beside a key's cap. `guess` and `set` have
   * room for 6 letters. Any other button shows a drawing if its label is too long.
   */
  commands: {
    guess: 'Guess',
    set: 'Set',
    done: 'Done',
    strike: 'Strike',
    erase: 'Erase',
    close: 'Close',
    notes: 'Notes',
    flag: 'Flag',
    deal: 'Deal',
    repeat: 'Repeat',
    fill: 'Fill',
    hold: 'Hold',
    scroll: 'Rows',
    goOn: 'Go on',
    takeBack: 'Take back',
    tryAgain: 'Try again',
  },
  /** On a key's cap. */
  rightStick: 'R stick',
  /** Beside a key's cap. */
  does: {
    type: 'type',
    dial: 'dial',
    slot: 'slot',
    symbol: 'symbol',
    place: 'place',
    mark: 'mark',
    add: ({ mark }: { mark: string }) => `add ${mark}`,
    toButtons: 'buttons',
    moreButtons: 'more',
    toHint: 'hint',
    toNotes: 'back to the notes',
    /** While a hidden code is set, each press moves on one symbol. */
    counts: 'counts 1, 2, 3...',
    selectCell: 'select a cell',
    strikeSymbol: 'strike a symbol',
    dialToStrike: 'a symbol',
    strikeLine: 'strike them all',
    notInCode: 'not in code',
    keepSlot: 'keep for next row',
    freeSlot: 'let it go',
    done: 'done',
  },
  /** What fire makes of a note that is in each state. */
  noteSteps: { open: 'strike', struck: 'certain', certain: 'open' },
  /** What fire does while the cursor is on each button. */
  onButton: {
    notes: 'open the notes',
    fill: 'fill empty slots',
    deal: 'deal a code',
    erase: 'erase a symbol',
    repeat: 'copy the last row',
    hold: 'hold slots',
    flag: 'flag the next row up',
    scroll: 'see other rows',
    aids: 'open the coach',
    takeBack: 'take back marks',
    hint: 'get a hint',
  },
  hintAtCost: ({ cost }: Cost) => `hint, costs a ${cost}`,
  /** `label` is that of a hint's button. */
  buttonAtCost: ({ label, cost }: Cost & { label: string }) => `${label}, costs a ${cost}`,
  hintsCost: ({ cost }: Cost) => `Hints cost a ${cost}`,
  staysHidden: 'It stays hidden.',
  mouse: {
    row: 'Click slots or symbols',
    marks: 'Click marks, then Done',
    secret: 'Each click on a slot counts 1, 2, 3...',
    note: 'Click a cell to strike it',
    strikes: 'Click a cell to strike it, or a symbol for its line',
    holds: 'Click the slots to keep',
    holdsDone: 'Hold again: done',
    choice: 'Click a choice',
  },
  /** In the Original layout: lines of at most 30 characters. `digits` is such as "1-6". */
  original: {
    typeToGuess: ({ digits }: { digits: string }) => `Type 4 digits (${digits}) to guess`,
    typeOrSteer: ({ digits }: { digits: string }) => `Keys ${digits} or arrows set a row`,
    steer: 'Pad ←→ slot, ↑↓ symbol',
    /** Of fire, which has just been named: "Fire: guess  Hold it: home". */
    holdIt: 'Hold it',
    click: 'Click symbols or number keys',
    /** After "[ Erase ]". */
    lastOnePlays: 'The last one plays',
    again: ({ key }: Key) => `${key} plays again`,
    exit: ({ key }: Key) => `${key} exits`,
  },
  /** The first level, offered to a newcomer. */
  offer: {
    words: 'New to this game? Learn it in a minute.',
    /** In the Original layout, before one of the three that follow. */
    shortWords: 'A lesson?',
    click: 'Click here',
    press: ({ key }: Key) => `Press ${key}`,
    fromHome: 'Home ▸ Course',
  },
};
