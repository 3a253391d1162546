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
    text(say.duel.hiding.howToMark),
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
      name: say.duel.hiding.friend,
      line: say.duel.hiding.friendSays,
    },
    text(say.duel.hiding.howToHide),
  ],
  items: [boardPicker(rules, change)],
});

const GAMES = [
  { mode: 'machine-breaks', task: () => say.duel.hiding.youMark, page: robotPage },
  { mode: 'set-code', task: () => say.duel.hiding.youHide, page: friendPage },
] as const;

export const hidingItems = (context: StartNeeds): Item[] =>
  GAMES.map(({ mode, task, page }) => {
    const { emblem } = MODE_LOOKS[mode];
    const opens = link(
      context,
      { id: mode, label: say.modes.byId[mode].name, note: say.modes.teasers[mode] },
      () => setupScreen(context, mode, page),
    );
    const isUnderWay = holdsWork(unfinishedIn(context.play.state, mode));
    return { ...opens, value: isUnderWay ? say.common.underWay : task(), emblem };
  });
