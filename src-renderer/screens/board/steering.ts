// Sends each intent of a game in play to the row, the buttons or the notes, whichever has the cursor.
import type { Ref } from 'vue';
import type { Board } from '../../../src-shared/engine/board';
import { clamp } from '../../../src-shared/numbers';
import type { GameAction, NoteAction } from '../../../src-shared/play/actions';
import { isStriking, purposeOf } from '../../../src-shared/play/purpose';
import type { SavedGame } from '../../../src-shared/play/saved-game';
import type { NotePlace } from '../../model/notes-view';
import { STEPS, type BoardButton, type ScreenIntent } from '../../model/intent';
import type { Needs } from '../context';
import { acrossNotes, alongButtons, ON_ROW, symbolAtTurn, type Focus } from '../game-view/focus';
import { rowActionOf } from './row-controls';

export interface Steering {
  readonly focus: Ref<Focus>;
  /** The buttons that the stick can reach just now. */
  readonly buttons: () => readonly BoardButton[];
  readonly pressButton: (button: BoardButton) => void;
  readonly act: (action: GameAction) => void;
}

type SteeringNeeds = Needs<'play' | 'preferences' | 'present' | 'randomText'>;

const noteActionAt = ({ symbol, slot }: NotePlace): NoteAction =>
  slot === undefined ? { kind: 'toggle-note', symbol } : { kind: 'step-note', symbol, slot };

// These three say whether they took the intent. What they leave goes to the row, and the cursor with it.

function steerNotes(
  board: Board,
  { focus, act }: Steering,
  place: NotePlace,
  intent: ScreenIntent,
): boolean {
  switch (intent.kind) {
    case 'move': {
      const moved = acrossNotes(board.rules, place, intent.direction, intent.repeated);
      // With no row to go back to, the way out leads to the Hint button.
      focus.value =
        moved === ON_ROW && isStriking(board) ? { kind: 'button', button: 'hint' } : moved;
      return true;
    }
    case 'fire':
      act(noteActionAt(place));
      return true;
    case 'symbol':
      act(noteActionAt({ symbol: intent.symbol }));
      return true;
    case 'dial':
      act(noteActionAt({ symbol: symbolAtTurn(board, intent.turn) }));
      return true;
    case 'erase':
      focus.value = ON_ROW;
      return true;
    default:
      return false;
  }
}

function steerHolds(
  { rules }: Board,
  { focus, act }: Steering,
  slot: number,
  intent: ScreenIntent,
): boolean {
  switch (intent.kind) {
    case 'move':
      focus.value =
        intent.direction === 'up' || intent.direction === 'down'
          ? ON_ROW
          : { kind: 'holds', slot: clamp(slot + STEPS[intent.direction], 0, rules.pegs - 1) };
      return true;
    case 'fire':
    case 'hold':
      act({ kind: 'hold', slot });
      return true;
    case 'slot':
      focus.value = { kind: 'holds', slot: intent.slot };
      act({ kind: 'hold', slot: intent.slot });
      return true;
    case 'erase':
      focus.value = ON_ROW;
      return true;
    default:
      return false;
  }
}

function steerButtons(
  { game: { board }, draft }: SavedGame,
  { focus, buttons, pressButton }: Steering,
  intent: ScreenIntent,
): boolean {
  const from = focus.value;
  if (intent.kind === 'fire' && from.kind === 'button') {
    pressButton(from.button);
    return true;
  }
  if (intent.kind !== 'move' || intent.direction === 'up' || intent.direction === 'down')
    return false;
  const step = intent.direction === 'right' && !isStriking(board) ? 1 : -1;
  const isLeavingRow = step === 1 && !intent.repeated && draft.cursor === draft.slots.length - 1;
  if (from.kind === 'row' && !isLeavingRow) return false;
  focus.value = alongButtons(buttons(), from, step);
  return true;
}

export function steer(context: SteeringNeeds, steering: Steering, intent: ScreenIntent): void {
  const { saved } = context.play.state.active;
  const { focus, act } = steering;
  if (intent.kind === 'note') {
    if (!['guess', 'strikes'].includes(purposeOf(saved.game.board))) return;
    // A click on a cell leaves the cursor on the row, so that the next symbol still goes there.
    if (focus.value.kind === 'notes')
      focus.value = { kind: 'notes', place: { symbol: intent.symbol, slot: intent.slot } };
    act(noteActionAt(intent));
    return;
  }
  if (intent.kind === 'flag' || intent.kind === 'row') {
    act({ kind: 'flag', rowIndex: intent.kind === 'row' ? intent.index : undefined });
    return;
  }
  const from = focus.value;
  const isTaken =
    from.kind === 'notes'
      ? steerNotes(saved.game.board, steering, from.place, intent)
      : from.kind === 'holds'
        ? steerHolds(saved.game.board, steering, from.slot, intent)
        : steerButtons(saved, steering, intent);
  const action = isTaken ? null : rowActionOf(context, intent);
  if (!action) return;
  focus.value = ON_ROW;
  act(action);
}
