// The two games in which the player only hides a code.
import { STRENGTHS } from '../../../src-shared/engine/board';
import { RIVAL_NAMES } from '../../../src-shared/games/duel';
import { unfinishedIn } from '../../../src-shared/play/play-state';
import { holdsWork } from '../../../src-shared/play/stakes';
import { MODE_WORDS, ROBOTS } from '../../model/mode-words';
import { remarkOf } from '../../model/rival-words';
import { link, picker } from '../page/items';
import { text } from '../page/page';
import type { Item } from '../screen';
import type { StartNeeds } from '../starting/offer-game';
import { boardPicker, setupScreen, type SetupPage } from '../starting/setup-screen';
import { UNDER_WAY } from '../words';

const robotPage: SetupPage = ({ rules, strength }, change) => ({
  blocks: [
    { kind: 'portrait', name: RIVAL_NAMES[strength], ...remarkOf(strength, 'waiting') },
    text('Think of a code, and mark its guesses.'),
  ],
  items: [
    {
      ...picker(
        'strength',
        STRENGTHS,
        strength,
        (each) => RIVAL_NAMES[each],
        (next) => change({ strength: next }),
      ),
      note: ROBOTS[strength].manner,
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
    const { name, teaser, emblem } = MODE_WORDS[mode];
    const opens = link(context, { id: mode, label: name, note: teaser }, () =>
      setupScreen(context, mode, page),
    );
    const isUnderWay = holdsWork(unfinishedIn(context.play.state, mode));
    return { ...opens, value: isUnderWay ? UNDER_WAY : value, emblem };
  });
