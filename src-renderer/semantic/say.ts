import { usePreferencesStore } from '../stores/preferences';
import { spoken } from './spoken';

/** Words from the tube, with their symbols and marks named for a screen reader. */
export const say = (text: string): string =>
  spoken(text, usePreferencesStore().machine.symbolNames);
