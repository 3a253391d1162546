import type { Game } from '../../src-shared/engine/game';
import { variantOf } from '../../src-shared/engine/rules';
import { descriptorOf } from '../../src-shared/modes';
import { capitalised } from '../../src-shared/words';
import { gameInPlay, type Needs } from './context';

/** Whether it is the very game that the two originals played. */
export const isOriginalGame = ({ mode, rules }: Game): boolean =>
  descriptorOf(mode).isOriginal && variantOf(rules) === 'classic';

export function switchLayout(context: Needs<'preferences' | 'play' | 'feedback'>): void {
  const { preferences, play, feedback } = context;
  const layout = preferences.current.layout === 'large' ? 'original' : 'large';
  preferences.change({ layout });
  if (isOriginalGame(gameInPlay(context))) feedback.announce(`${capitalised(layout)} layout.`);
  else play.act({ kind: 'tell', message: { kind: 'layout-for-classic', layout } });
}
