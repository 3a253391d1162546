// What to press while the cursor is in the notes, on the holds or on a button.
import type { Board } from '../../../src-shared/engine/board';
import type { ActiveGame } from '../../../src-shared/play/active-game';
import { noteAt, type NoteState } from '../../../src-shared/play/note-grid';
import { purposeOf } from '../../../src-shared/play/purpose';
import type { SavedGame } from '../../../src-shared/play/saved-game';
import type { BoardButton, Device } from '../../model/intent';
import type { NotePlace } from '../../model/notes-view';
import { controlFor, digitRange } from '../control-names';
import { buttonsIn, type Guide } from './board-guide';
import { capOf, capped, fireDoes, hintLine, type PromptLine } from './key-prompts';

/** What fire makes of a cell that is in each state. */
const NOTE_STEPS: Record<NoteState, string> = {
  open: 'strike',
  struck: 'certain',
  certain: 'open',
};

export function notePrompts(
  guide: Guide,
  saved: SavedGame,
  { symbol, slot }: NotePlace,
): PromptLine[] {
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

export function strikePrompts(
  guide: Guide,
  { game }: SavedGame,
  { slot }: NotePlace,
): PromptLine[] {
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

export function holdPrompts(guide: Guide, { held }: SavedGame, slot: number): PromptLine[] {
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

export function buttonPrompts(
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
