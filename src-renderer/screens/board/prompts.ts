// What to press on the board, in lines of at most 30 characters.
import { isPlaying, type Board } from '../../../src-shared/engine/board';
import type { Layout } from '../../../src-shared/layouts';
import type { ActiveGame } from '../../../src-shared/play/active-game';
import { noteAt, type NoteState } from '../../../src-shared/play/note-grid';
import { isHiding, purposeOf } from '../../../src-shared/play/purpose';
import type { SavedGame } from '../../../src-shared/play/saved-game';
import { canUnmark } from '../../../src-shared/play/submit';
import { EXACT, NEAR } from '../../../src-shared/signs';
import type { Prompt } from '../../model/board-view';
import type { NotePlace } from '../../model/notes-view';
import type { BoardButton, Device } from '../../model/intent';
import { controlFor, digitRange, keyTip, targetName, tipLine } from '../control-names';
import type { Focus } from '../game-view/focus';
import type { BoardCommand } from './board-commands';
import { buttonsIn, type Guide } from './board-guide';

/** A line with nothing to click is just its words. */
type PromptLine = string | Prompt;
type PromptPart = Prompt[number];

function tip({ controls, effects }: Guide, command: BoardCommand): string {
  const effect = effects.get(command);
  return effect ? keyTip(controls, command, effect.toLowerCase()) : '';
}

const withMenu = (guide: Guide, command: BoardCommand): string =>
  tipLine([tip(guide, command), tip(guide, 'menu')]);

const target = ({ effects }: Guide, command: 'fire' | 'erase'): PromptPart => ({
  text: targetName(effects.get(command) ?? ''),
  intent: { kind: command },
});

const rowTargets = (guide: Guide): Prompt => [
  // First, so that it stays under the pointer when what follows it changes.
  target(guide, 'erase'),
  { text: '  ' },
  guide.typingPlays ? { text: 'The last one plays' } : target(guide, 'fire'),
];

function entryPrompts(guide: Guide, { rules }: Board): PromptLine[] {
  const digits = digitRange(rules.symbols);
  switch (guide.controls.device) {
    case 'keyboard':
      return guide.typingPlays
        ? [`Type ${digits}. The 4th digit plays.`, withMenu(guide, 'erase')]
        : [`Keys ${digits} or arrows set a row`, withMenu(guide, 'fire')];
    case 'pad':
      return ['Pad ←→ slot, ↑↓ symbol', withMenu(guide, 'fire')];
    case 'pointer':
      return ['Click symbols or number keys', rowTargets(guide)];
  }
}

/** These stand beside the wheel, where lines are short. */
const dialPrompts = (guide: Guide): string[] => [
  'Flick R stick',
  tip(guide, 'fire'),
  tip(guide, 'menu'),
];

function markingPrompts(guide: Guide): PromptLine[] {
  switch (guide.controls.device) {
    case 'keyboard':
      return [`1 adds ${EXACT}  2 adds ${NEAR}`, withMenu(guide, 'fire')];
    case 'pad':
      return guide.hasDial ? dialPrompts(guide) : ['←→ place  ↑↓ mark', withMenu(guide, 'fire')];
    case 'pointer':
      return ['Click marks, then Done', tip(guide, 'menu')];
  }
}

/** The originals' two keys, or where the player has no such keys, what works the choices. */
function endPrompts(guide: Guide): string[] {
  const { controls } = guide;
  if (controls.device === 'pointer') return ['Click a choice'];
  const again = controlFor(controls, 'again');
  const exit = controlFor(controls, 'exit');
  const keys = guide.playsAgain
    ? [again && `${again} plays again`, exit && `${exit} exits`]
    : [tip(guide, 'again'), tip(guide, 'exit')];
  return [...keys, tip(guide, 'fire'), tip(guide, 'menu')].filter(Boolean).slice(0, 2);
}

function hintLine(guide: Guide): string {
  const { controls, hintCost } = guide;
  if (controls.device === 'pointer') return hintCost && `Hints cost a ${hintCost}`;
  const control = tip(guide, 'hint');
  return control && hintCost ? `${control}, costs a ${hintCost}` : control;
}

/** The Large layout has buttons for the mouse, and a wheel that explains the dial. */
function largeEntryPrompts(guide: Guide, board: Board): PromptLine[] {
  const digits = digitRange(board.rules.symbols);
  const extras = tipLine([tip(guide, 'notes'), tip(guide, 'flag')], tip(guide, 'menu'));
  const hint = guide.hintEffect && hintLine(guide) ? [hintLine(guide)] : [];
  const help = guide.hintEffect ? [tipLine([...hint, tip(guide, 'aids')])] : [];
  switch (guide.controls.device) {
    case 'keyboard':
      return guide.typingPlays
        ? [`Type four of ${digits}`, extras, ...help]
        : [tipLine([`Type ${digits}`, tip(guide, 'fire')]), extras, ...help];
    case 'pad':
      return guide.hasDial
        ? [...dialPrompts(guide), ...hint]
        : ['←→ slot  ↑↓ symbol', withMenu(guide, 'fire'), 'Far →: tools'];
    case 'pointer':
      return [
        guide.typingPlays ? 'Click four symbols' : 'Click the symbols',
        tip(guide, 'menu'),
        ...hint,
      ];
  }
}

/** Nothing shows, so the player has to keep count. */
function secretPrompts(guide: Guide, { rules }: Board): PromptLine[] {
  const ways: Record<Device, string> = {
    keyboard: `Type ${digitRange(rules.symbols)}, or press ↑`,
    pad: guide.hasDial ? 'Flick right stick, or ↑' : 'Press ↑',
    pointer: 'Click a slot',
  };
  const { device } = guide.controls;
  const setting = device === 'pointer' ? [] : [withMenu(guide, 'fire')];
  return [
    'Your code stays hidden.',
    `${ways[device]}:`,
    'once for 1, twice for 2...',
    ...setting,
    hintLine(guide),
  ];
}

/** What fire makes of a cell that is in each state. */
const NOTE_STEPS: Record<NoteState, string> = {
  open: 'strike',
  struck: 'certain',
  certain: 'open',
};

function notePrompts(
  { controls, hasDial }: Guide,
  saved: SavedGame,
  { symbol, slot }: NotePlace,
): PromptLine[] {
  if (controls.device === 'pointer')
    return ['Notes: back', 'Cell: strike, certain', 'Symbol: not in code'];
  const effect = slot === undefined ? 'not in code' : NOTE_STEPS[noteAt(saved, { symbol, slot })];
  const ways = [slot === undefined ? '←' : 'Far ←', controlFor(controls, 'notes')].filter(Boolean);
  const striker =
    controls.device === 'keyboard'
      ? digitRange(saved.game.board.rules.symbols)
      : hasDial && 'Flick';
  return [
    keyTip(controls, 'fire', effect),
    `${ways.join(' or ')}: back`,
    striker ? `${striker}: not in code` : '',
  ].filter(Boolean);
}

function strikePrompts(guide: Guide, { game }: SavedGame, { slot }: NotePlace): PromptLine[] {
  const { controls, hasDial } = guide;
  const striking = keyTip(controls, 'fire', slot === undefined ? 'strike them all' : 'strike');
  const byDevice: Record<Device, string[]> = {
    keyboard: [
      'Arrows: pick a cell',
      striking,
      `${digitRange(game.board.rules.symbols)}: strike a symbol`,
      hintLine(guide),
    ],
    pad: [
      '←→↑↓ pick a cell',
      striking,
      ...(hasDial ? ['Flick: a symbol', hintLine(guide)] : ['Far ←: hint']),
    ],
    pointer: ['Click a cell to strike it,', 'or a symbol for its line', hintLine(guide)],
  };
  return [...byDevice[controls.device], tip(guide, 'menu')];
}

function holdPrompts({ controls }: Guide, { held }: SavedGame, slot: number): PromptLine[] {
  if (controls.device === 'pointer') return ['Click the slots to keep', 'Hold again: done'];
  return [
    keyTip(controls, 'fire', held.includes(slot) ? 'let it go' : 'keep for next row'),
    '←→ slot  ↓ done',
  ];
}

const BUTTON_EFFECTS: Record<Exclude<BoardButton, 'fire' | 'hint'>, string> = {
  notes: 'open the notes',
  fill: 'fill empty slots',
  erase: 'erase a symbol',
  repeat: 'copy the last row',
  hold: 'hold slots',
  flag: 'flag the next row up',
  scroll: 'see other rows',
  aids: 'open the coach',
};

function buttonEffect(guide: Guide, board: Board, button: Exclude<BoardButton, 'fire'>): string {
  if (button === 'hint') return guide.hintEffect ?? '';
  return button === 'fill' && purposeOf(board) === 'secret'
    ? 'deal a code'
    : BUTTON_EFFECTS[button];
}

function buttonPrompts(
  guide: Guide,
  { saved, hint }: ActiveGame,
  button: BoardButton,
): PromptLine[] {
  const { board } = saved.game;
  const effect =
    button === 'fire'
      ? tip(guide, 'fire')
      : keyTip(guide.controls, 'fire', buttonEffect(guide, board, button));
  if (!guide.hasRow) return [effect, '→ back to the notes'];
  return [effect, buttonsIn(guide, hint).at(-1) === button ? '← back' : '→ more  ← back'];
}

function promptLines(active: ActiveGame, guide: Guide, layout: Layout, focus: Focus): PromptLine[] {
  const { board } = active.saved.game;
  if (!isPlaying(board)) return endPrompts(guide);
  if (active.hintsAsked > 0) return ['Thinking...'];
  if (focus.kind === 'notes')
    return (guide.hasRow ? notePrompts : strikePrompts)(guide, active.saved, focus.place);
  if (focus.kind === 'holds') return holdPrompts(guide, active.saved, focus.slot);
  if (focus.kind === 'button') return buttonPrompts(guide, active, focus.button);
  if (purposeOf(board) === 'marks')
    return active.proposal
      ? [...markingPrompts(guide), canUnmark(board) ? tip(guide, 'aids') : '']
      : ['Thinking...'];
  if (purposeOf(board) === 'watching') return [tip(guide, 'menu')];
  if (isHiding(board)) return secretPrompts(guide, board);
  return (layout === 'large' ? largeEntryPrompts : entryPrompts)(guide, board);
}

export function boardPrompts(
  active: ActiveGame,
  guide: Guide,
  layout: Layout,
  focus: Focus,
): Prompt[] {
  return promptLines(active, guide, layout, focus)
    .filter(Boolean)
    .map((line) => (typeof line === 'string' ? [{ text: line }] : line));
}
