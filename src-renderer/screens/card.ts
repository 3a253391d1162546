// The printed card beside the tube. It speaks only of the screen that is up.
import type { BoardView } from '../model/board-view';
import type { Device } from '../model/intent';
import type { Theme } from '../model/theme';
import type { CardView, ControlList, View } from '../model/view';

type Card = Omit<CardView, 'device'>;

const DEVICE_NAMES: Record<Device, string> = {
  keyboard: 'Keyboard',
  pad: 'Gamepad',
  pointer: 'Mouse',
};

const THE_GAME = [
  'The game',
  'The machine hides a code of symbols. Guess it, read the marks that your guess earns, and guess again.',
] as const;

const ABOUT: Record<Theme, readonly [heading: string, words: string]> = {
  play: THE_GAME,
  story: THE_GAME,
  daily: ['The daily', 'Everyone gets the same code each day. You have one attempt, and no help.'],
  course: [
    'Learning',
    'The course teaches one idea at a time. The coach gives a reason for every hint.',
  ],
  run: [
    'The Run',
    'Nine safes share one store of guesses. Each that you crack pays a tool, or more guesses.',
  ],
  duel: ['Duels', 'One side hides a code, and the other breaks it. The fewer guesses, the better.'],
  records: [
    'Records',
    'Every game that you finish is kept. Any of them can be reviewed, or tried again.',
  ],
  workshop: ['The cabinet', 'Your settings and games are saved as you go, on this computer alone.'],
  warning: ['Please note', 'Read the screen before you go on. Nothing changes until you choose.'],
};

const WAKING: Record<'off' | 'boot', Record<Device, ControlList[number]>> = {
  off: {
    keyboard: ['Any key', 'Switch on'],
    pad: ['Any button', 'Switch on'],
    pointer: ['POWER', 'Switch on'],
  },
  boot: {
    keyboard: ['Any key', 'Skip loading'],
    pad: ['Any button', 'Skip loading'],
    pointer: ['Screen', 'Skip loading'],
  },
};

function cardAbout(theme: Theme, controls: ControlList): Card {
  const [heading, rules] = ABOUT[theme];
  return { heading, rules, marks: [], lock: '', controls };
}

/** `covering` is whatever is on the tube in place of the board. */
export function cardView(
  covering: Exclude<View, BoardView> | null,
  device: Device,
  boardCard: () => Card,
): CardView {
  function card(): Card {
    if (!covering) return boardCard();
    if (covering.kind === 'page') return cardAbout(covering.theme, covering.controls);
    return cardAbout('play', [WAKING[covering.kind][device]]);
  }
  return { ...card(), device: DEVICE_NAMES[device] };
}
