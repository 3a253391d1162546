import { EXACT, NEAR, symbolIn } from '../../src-shared/signs';
import { MASKED, NO_MARK, RULED_OUT } from '../model/text';

/** `spoken`, for the machine in use. */
export type Say = (text: string) => string;

const SIGN_NAMES: Record<string, string> = {
  [EXACT]: 'exact mark',
  [NEAR]: 'near mark',
  [NO_MARK]: 'no mark',
  [MASKED]: 'hidden',
  [RULED_OUT]: 'ruled out',
};

/** Words from the tube, with their symbols and marks named for a screen reader. */
export function spoken(text: string, symbolNames: readonly string[]): string {
  const nameOf = (character: string): string =>
    SIGN_NAMES[character] ?? symbolNames[symbolIn(character) - 1] ?? '';
  return text.replace(/[\ue001-\ue014]+/g, (run) => Array.from(run, nameOf).join(', '));
}
