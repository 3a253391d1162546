import { vi } from 'vitest';
import type { Draft } from '../../src-shared/engine/draft';
import type { Game } from '../../src-shared/games/game';
import type { MachineId } from '../../src-shared/machine-ids';
import { savedGameOf } from '../../src-shared/play/saved-game';
import { Stopwatch, type Moment } from '../machines/display/moment';
import type { View } from '../model/view';
import { boardScreen } from '../screens/board/board-screen';
import { testContext } from './context';

/** A machine logs text that it has no room for. */
export function failOnClippedText(): void {
  vi.spyOn(console, 'error').mockImplementation((message: string) => {
    throw new Error(message);
  });
}

/** The board screen's view of a game, in the Original layout. */
export function viewOf(game: Game, draft?: Draft, machine: MachineId = 'spectrum'): View {
  failOnClippedText();
  const saved = { ...savedGameOf(game), ...(draft && { draft }) };
  return boardScreen(testContext({ saved, preferences: { machine, layout: 'original' } })).view();
}

/** A moment this long after everything. */
export function after(ms: number, options: Partial<Moment> = {}): Moment {
  return {
    sinceMove: new Stopwatch(ms),
    sinceEdit: new Stopwatch(ms),
    sinceSentence: new Stopwatch(ms),
    sinceInput: new Stopwatch(ms),
    sincePower: new Stopwatch(ms),
    calm: false,
    highContrast: false,
    ...options,
  };
}

export const LATER = 60_000;
