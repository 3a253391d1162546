// What shows outside the game's own picture: the menu bar, the system's dialogs and its list of programs.

export const desktop = {
  /** `&` stands before the letter that chooses an item with Alt. Within one menu, each has its own. */
  menu: {
    game: '&Game',
    newGame: '&New Game',
    home: 'H&ome',
    coach: '&Coach',
    switchMachine: 'Switch &Machine',
    records: '&Records',
    settings: '&Settings',
    quit: '&Quit',
    view: '&View',
    fullscreen: '&Fullscreen',
    help: '&Help',
    howToPlay: '&How to Play',
    credits: '&Credits',
  },
  /** In the words that macOS itself uses. */
  macMenu: {
    about: 'About Codebreaker Cabinet',
    hide: 'Hide Codebreaker Cabinet',
    hideOthers: 'Hide Others',
    unhide: 'Show All',
    close: 'Close Window',
    edit: 'Edit',
    undo: 'Undo',
    redo: 'Redo',
    cut: 'Cut',
    copy: 'Copy',
    paste: 'Paste',
    selectAll: 'Select All',
    window: 'Window',
    minimize: 'Minimize',
    zoom: 'Zoom',
  },
  dialogs: {
    saveTitle: 'Save a file',
    save: 'Save',
    openTitle: 'Choose a backup',
    open: 'Open',
    backup: 'Backup',
    spreadsheet: 'Spreadsheet',
    crashTitle: 'Codebreaker Cabinet has to close',
    /** `reason` is Chromium's own code for it. */
    crash: ({ reason }: { reason: string }) =>
      `Its picture keeps failing (${reason}). Starting it with --disable-gpu may help.`,
  },
  /** For Linux's list of programs and its software shop. */
  entry: {
    summary: 'Crack the code on two 8-bit machines',
    keywords: 'puzzle;code;retro;logic;',
    description:
      'Find a hidden code from the marks that each guess earns. Two home-computer games stand in one cabinet, behind a glowing picture tube. Play offline, with a keyboard, a gamepad, a mouse or a screen reader.',
  },
};
