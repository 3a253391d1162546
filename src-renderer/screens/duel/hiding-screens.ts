// The two games in which the player only hides a code.
import { STRENGTHS } from '../../../src-shared/engine/board';
import { unfinishedIn } from '../../../src-shared/play/play-state';
import { holdsWork } from '../../../src-shared/play/stakes';
import { MODE_LOOKS } from '../../model/mode-looks';
import { remarkOf } from '../../model/rival-words';
import { say } from '../../model/say';
import { link, picker } from '../page/items';
import { text } from '../page/page';
import type { Item } from '../screen';
import type { StartNeeds } from '../starting/offer-game';
import { boardPicker, setupScreen, type SetupPage } from '../starting/setup-screen';

const robotPage: SetupPage = ({ rules, strength }, change) => ({
  blocks: [
    { kind: 'portrait', name: say.rivals.names[strength], ...remarkOf(strength, 'waiting') },
    text('Think of a code, and mark its guesses.'),
  ],
  items: [
    {
      ...picker(
        'strength',
        STRENGTHS,
        strength,
        (each) => say.rivals.names[each],
        (next) => change({ strength: next }),
      ),
      note: say.modes.robots[strength],
    },
    boardPicker(rules, change),
  ],
});

const friendPage: SetupPage = ({ rules }, change) => ({
  blocks: [
    {
      kind: 'portrait',
      face: { sitter: 'second-player', mood: 'stumped' },
      name: 'Your friend',
      line: 'What could it be?',
    },
    text('Hide a code. Then hand over, or send its game code to a friend.'),
  ],
  items: [boardPicker(rules, change)],
});

const GAMES = [
  { mode: 'machine-breaks', value: 'You give marks', page: robotPage },
  { mode: 'set-code', value: 'Hide one code', page: friendPage },
] as const;

export const hidingItems = (context: StartNeeds): Item[] =>
  GAMES.map(({ mode, value, page }) => {
    const { name, teaser } = say.modes.byId[mode];
    const { emblem } = MODE_LOOKS[mode];
    const opens = link(context, { id: mode, label: name, note: teaser }, () =>
      setupScreen(context, mode, page),
    );
    const isUnderWay = holdsWork(unfinishedIn(context.play.state, mode));
    return { ...opens, value: isUnderWay ? say.common.underWay : value, emblem };
  });
