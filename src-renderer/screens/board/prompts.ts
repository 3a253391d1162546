// What to press on the board, in lines of at most 30 characters.
import { isPlaying, type Board } from '../../../src-shared/engine/board';
import type { Layout } from '../../../src-shared/layouts';
import type { ActiveGame } from '../../../src-shared/play/active-game';
import { noteAt, type NoteState } from '../../../src-shared/play/note-grid';
import { isHiding, purposeOf } from '../../../src-shared/play/purpose';
import type { SavedGame } from '../../../src-shared/play/saved-game';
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

/** In the Large layout, a key's cap and a word for what it does. */
const capped = (cap: string, text: string): PromptLine => (cap && text ? [{ cap, text }] : '');

const capOf = ({ controls, effects }: Guide, command: BoardCommand): PromptLine =>
  capped(controlFor(controls, command), effects.get(command)?.toLowerCase() ?? '');

const fireDoes = ({ controls }: Guide, effect: string): PromptLine =>
  capped(controlFor(controls, 'fire'), effect);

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

/** The first is the wheel's own. */
const dialPrompts = (guide: Guide): PromptLine[] => [
  capped('R stick', 'flick'),
  capOf(guide, 'fire'),
  capOf(guide, 'menu'),
];

function markingPrompts(guide: Guide): PromptLine[] {
  const ending = [capOf(guide, 'fire'), capOf(guide, 'menu')];
  switch (guide.controls.device) {
    case 'keyboard':
      return [capped('1', `add ${EXACT}`), capped('2', `add ${NEAR}`), ...ending];
    case 'pad':
      return guide.hasDial
        ? dialPrompts(guide)
        : [capped('←→', 'place'), capped('↑↓', 'mark'), ...ending];
    case 'pointer':
      return ['Click marks, then Done', capOf(guide, 'menu')];
  }
}

/** The originals' two keys, or where the player has no such keys, what works the choices. */
function endPrompts(guide: Guide, layout: Layout): PromptLine[] {
  const { controls } = guide;
  if (controls.device === 'pointer') return ['Click a choice'];
  if (layout === 'large')
    return (['again', 'exit', 'fire', 'menu'] as const)
      .map((command) => capOf(guide, command))
      .filter(Boolean)
      .slice(0, 2);
  const again = controlFor(controls, 'again');
  const exit = controlFor(controls, 'exit');
  const keys = guide.playsAgain
    ? [again && `${again} plays again`, exit && `${exit} exits`]
    : [tip(guide, 'again'), tip(guide, 'exit')];
  return [...keys, tip(guide, 'fire'), tip(guide, 'menu')].filter(Boolean).slice(0, 2);
}

function hintLine(guide: Guide): PromptLine {
  const { controls, effects, hintEffect, hintCost } = guide;
  if (!hintEffect || !effects.has('hint')) return '';
  if (controls.device === 'pointer') return hintCost && `Hints cost a ${hintCost}`;
  return hintCost
    ? capped(controlFor(controls, 'hint'), `hint, costs a ${hintCost}`)
    : capOf(guide, 'hint');
}

/** The Large layout has buttons for the mouse, and a wheel that explains the dial. */
function largeEntryPrompts(guide: Guide, { rules }: Board): PromptLine[] {
  const [fire, menu] = [capOf(guide, 'fire'), capOf(guide, 'menu')];
  switch (guide.controls.device) {
    case 'keyboard':
      return [
        capped(digitRange(rules.symbols), 'type'),
        guide.typingPlays ? capOf(guide, 'erase') : fire,
        capOf(guide, 'notes'),
        capOf(guide, 'flag'),
        hintLine(guide),
        capOf(guide, 'aids'),
        menu,
      ];
    case 'pad':
      return guide.hasDial
        ? [...dialPrompts(guide), hintLine(guide)]
        : [capped('←→', 'slot'), capped('↑↓', 'symbol'), fire, capped('Far →', 'tools'), menu];
    case 'pointer':
      return ['Click the symbols', menu, hintLine(guide)];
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
  const setting = device === 'pointer' ? [] : [capOf(guide, 'fire'), capOf(guide, 'menu')];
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

function notePrompts(guide: Guide, saved: SavedGame, { symbol, slot }: NotePlace): PromptLine[] {
  const { controls, hasDial } = guide;
  if (controls.device === 'pointer') return ['Click a cell to strike it', capped('Notes', 'back')];
  const effect = slot === undefined ? 'not in code' : NOTE_STEPS[noteAt(saved, { symbol, slot })];
  const ways = [slot === undefined ? '←' : 'Far ←', controlFor(controls, 'notes')].filter(Boolean);
  const striker =
    controls.device === 'keyboard'
      ? digitRange(saved.game.board.rules.symbols)
      : hasDial && 'Flick';
  return [
    fireDoes(guide, effect),
    capped(ways.join(' or '), 'back'),
    capped(striker || '', 'not in code'),
  ];
}

function strikePrompts(guide: Guide, { game }: SavedGame, { slot }: NotePlace): PromptLine[] {
  const { controls, hasDial } = guide;
  const striking = fireDoes(guide, slot === undefined ? 'strike them all' : 'strike');
  const picking = capped('←→↑↓', 'pick a cell');
  const byDevice: Record<Device, PromptLine[]> = {
    keyboard: [
      picking,
      striking,
      capped(digitRange(game.board.rules.symbols), 'strike a symbol'),
      hintLine(guide),
    ],
    pad: [
      picking,
      striking,
      ...(hasDial ? [capped('R stick', 'a symbol'), hintLine(guide)] : [capped('Far ←', 'hint')]),
    ],
    pointer: ['Click a cell to strike it,', 'or a symbol for its line', hintLine(guide)],
  };
  return [...byDevice[controls.device], capOf(guide, 'menu')];
}

function holdPrompts(guide: Guide, { held }: SavedGame, slot: number): PromptLine[] {
  if (guide.controls.device === 'pointer') return ['Click the slots to keep', 'Hold again: done'];
  return [
    fireDoes(guide, held.includes(slot) ? 'let it go' : 'keep for next row'),
    capped('←→', 'slot'),
    capped('↓', 'done'),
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
  if (button === 'aids' && purposeOf(board) === 'marks') return 'take back marks';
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
    button === 'fire' ? capOf(guide, 'fire') : fireDoes(guide, buttonEffect(guide, board, button));
  if (!guide.hasRow) return [effect, capped('→', 'back to the notes')];
  const isLast = buttonsIn(guide, hint).at(-1) === button;
  return [effect, capped('←', 'back'), isLast ? '' : capped('→', 'more')];
}

function promptLines(active: ActiveGame, guide: Guide, layout: Layout, focus: Focus): PromptLine[] {
  const { board } = active.saved.game;
  if (!isPlaying(board)) return endPrompts(guide, layout);
  if (active.hintsAsked > 0) return ['Thinking...'];
  if (focus.kind === 'notes')
    return (guide.hasRow ? notePrompts : strikePrompts)(guide, active.saved, focus.place);
  if (focus.kind === 'holds') return holdPrompts(guide, active.saved, focus.slot);
  if (focus.kind === 'button') return buttonPrompts(guide, active, focus.button);
  if (purposeOf(board) === 'marks')
    return active.proposal ? [...markingPrompts(guide), capOf(guide, 'aids')] : ['Thinking...'];
  if (purposeOf(board) === 'watching') return [capOf(guide, 'menu')];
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
