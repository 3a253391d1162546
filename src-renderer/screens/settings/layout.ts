// Choosing between the Large layout and the Original.
import { LAYOUTS } from '../../../src-shared/layouts';
import { say } from '../../model/say';
import { gameInPlay, type Needs, type PreferencesPort } from '../context';
import { picker } from '../page/items';
import type { Item } from '../screen';

export const layoutItem = ({ current, change }: PreferencesPort): Item =>
  picker(
    'layout',
    LAYOUTS,
    current.layout,
    (layout) => say.settings.layouts[layout],
    (layout) => change({ layout }),
  );

export function switchLayout(
  context: Needs<'preferences' | 'play' | 'feedback' | 'present'>,
): void {
  const { preferences, play, feedback } = context;
  const layout = preferences.current.layout === 'large' ? 'original' : 'large';
  preferences.change({ layout });
  if (context.present(gameInPlay(context)).isOriginal)
    feedback.announce(say.settings.layoutNow[layout]);
  else play.act({ kind: 'tell', message: { kind: 'layout-for-classic', layout } });
}
