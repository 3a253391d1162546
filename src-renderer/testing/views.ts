import { createPinia, setActivePinia } from 'pinia';
import { vi } from 'vitest';
import { sessionOf } from '../../src-shared/play/session';
import { Stopwatch } from '../machines/display/moment';
import { liveBoardView } from '../screens/current-view';
import { useGameStore } from '../stores/game';
import { usePreferencesStore } from '../stores/preferences';

/** Fresh stores, with the little of a window that they touch. */
export function freshStores(request = async () => undefined) {
  vi.stubGlobal('window', { cabinet: { request, insist: request } });
  vi.stubGlobal('matchMedia', () => ({ matches: false, addEventListener() {} }));
  vi.stubGlobal('requestAnimationFrame', () => 0);
  // A machine logs text that it has no room for.
  vi.spyOn(console, 'error').mockImplementation((message) => {
    throw new Error(message);
  });
  setActivePinia(createPinia());
}

export function viewOf(game, draft, machine = 'spectrum') {
  freshStores();
  usePreferencesStore().change({ machine });
  useGameStore().act({ kind: 'resume', session: { ...sessionOf(game), ...(draft && { draft }) } });
  return liveBoardView();
}

/** A moment this long after everything. */
export function after(ms, options = {}) {
  const [sinceMove, sinceInput, sincePower] = [0, 1, 2].map(() => new Stopwatch(ms));
  return { sinceMove, sinceInput, sincePower, calm: false, highContrast: false, ...options };
}

export const LATER = 60_000;
