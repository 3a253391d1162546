import { vi } from 'vitest';
import { savedGameOf } from '../../src-shared/play/saved-game';
import { Stopwatch } from '../machines/display/moment';
import { boardScreen } from '../screens/board/board-screen';
import { testContext } from './context';

/** A machine logs text that it has no room for. */
export function failOnClippedText() {
  vi.spyOn(console, 'error').mockImplementation((message) => {
    throw new Error(message);
  });
}

/** The board screen's view of a game, in the Original layout. */
export function viewOf(game, draft, machine = 'spectrum') {
  failOnClippedText();
  const saved = { ...savedGameOf(game), ...(draft && { draft }) };
  return boardScreen(testContext({ saved, preferences: { machine, layout: 'original' } })).view();
}

/** A moment this long after everything. */
export function after(ms, options = {}) {
  const [sinceMove, sinceEdit, sinceInput, sincePower] = [0, 1, 2, 3].map(() => new Stopwatch(ms));
  return {
    sinceMove,
    sinceEdit,
    sinceInput,
    sincePower,
    calm: false,
    highContrast: false,
    ...options,
  };
}

export const LATER = 60_000;
