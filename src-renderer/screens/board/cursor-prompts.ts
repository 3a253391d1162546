// What to press while the cursor is in the notes, on the holds or on a button.
import type { Board } from '../../../src-shared/engine/board';
import type { ActiveGame } from '../../../src-shared/play/active-game';
import { noteAt } from '../../../src-shared/play/note-grid';
import { purposeOf } from '../../../src-shared/play/purpose';
import type { SavedGame } from '../../../src-shared/play/saved-game';
import type { BoardButton, Device } from '../../model/intent';
import type { NotePlace } from '../../model/notes-view';
import { say } from '../../model/say';
import { controlFor, digitRange } from '../control-names';
import { buttonsIn, type Guide } from './board-guide';
import { capOf, capped, FAR, fireDoes, hintLine, type PromptLine } from './key-prompts';

export function notePrompts(
  guide: Guide,
  saved: SavedGame,
  { symbol, slot }: NotePlace,
): PromptLine[] {
  const { controls, hasDial } = guide;
  if (controls.device === 'pointer')
    return [say.prompts.mouse.note, capped(say.prompts.commands.notes, say.pages.tips.back)];
  const effect =
    slot === undefined
      ? say.prompts.does.notInCode
      : say.prompts.noteSteps[noteAt(saved, { symbol, slot })];
  const wayBack = slot === undefined ? '←' : controlFor(controls, 'notes') || FAR.left;
  const striker =
    controls.device === 'keyboard'
      ? digitRange(saved.game.board.rules.symbols)
      : hasDial && say.prompts.rightStick;
  return [
    fireDoes(guide, effect),
    capped(wayBack, say.pages.tips.back),
    capped(striker || '', say.prompts.does.notInCode),
  ];
}

export function strikePrompts(
  guide: Guide,
  { game }: SavedGame,
  { slot }: NotePlace,
): PromptLine[] {
  const { controls, hasDial } = guide;
  const striking = fireDoes(
    guide,
    slot === undefined ? say.prompts.does.strikeLine : say.prompts.noteSteps.open,
  );
  const selecting = capped('←→↑↓', say.prompts.does.selectCell);
  const byDevice: Record<Device, PromptLine[]> = {
    keyboard: [
      selecting,
      striking,
      capped(digitRange(game.board.rules.symbols), say.prompts.does.strikeSymbol),
      hintLine(guide),
    ],
    pad: [
      selecting,
      striking,
      ...(hasDial
        ? [capped(say.prompts.rightStick, say.prompts.does.dialToStrike), hintLine(guide)]
        : [capped(FAR.left, say.prompts.does.toHint)]),
    ],
    pointer: [say.prompts.mouse.strikes, hintLine(guide)],
  };
  return [...byDevice[controls.device], capOf(guide, 'menu')];
}

export function holdPrompts(guide: Guide, { held }: SavedGame, slot: number): PromptLine[] {
  if (guide.controls.device === 'pointer')
    return [say.prompts.mouse.holds, say.prompts.mouse.holdsDone];
  return [
    fireDoes(guide, held.includes(slot) ? say.prompts.does.freeSlot : say.prompts.does.keepSlot),
    capped('←→', say.prompts.does.slot),
    capped('↓', say.prompts.does.done),
  ];
}

function buttonEffect(guide: Guide, board: Board, button: Exclude<BoardButton, 'fire'>): string {
  if (button === 'hint') return guide.hintEffect ?? '';
  if (button === 'aids' && purposeOf(board) === 'marks') return say.prompts.onButton.takeBack;
  return button === 'fill' && purposeOf(board) === 'secret'
    ? say.prompts.onButton.deal
    : say.prompts.onButton[button];
}

export function buttonPrompts(
  guide: Guide,
  { saved, hint }: ActiveGame,
  button: BoardButton,
): PromptLine[] {
  const { board } = saved.game;
  const effect =
    button === 'fire' ? capOf(guide, 'fire') : fireDoes(guide, buttonEffect(guide, board, button));
  if (!guide.hasRow) return [effect, capped('→', say.prompts.does.toNotes)];
  const isLast = buttonsIn(guide, hint).at(-1) === button;
  return [
    effect,
    capped('←', say.pages.tips.back),
    isLast ? '' : capped('→', say.prompts.does.moreButtons),
  ];
}
