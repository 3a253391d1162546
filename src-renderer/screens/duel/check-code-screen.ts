// A look at a hidden code, before it is set. It takes two deliberate steps, and no sound or speech tells of it.
import { shallowRef, watch } from 'vue';
import { isFull, UNSET } from '../../../src-shared/engine/draft';
import type { Piece } from '../../model/board-view';
import type { Face } from '../../model/rival-view';
import { say } from '../../model/say';
import { gameInPlay } from '../context';
import { buttonRow } from '../page/columns';
import { backItem, choice, link, unavailableItem } from '../page/items';
import type { PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { ChoosableItem, Screen } from '../screen';

type CheckNeeds = PageNeeds<'play' | 'power' | 'present'>;

const BUTTON_ROWS = 4;

function checkCodeScreen(context: CheckNeeds): Screen {
  const { play, navigation, power, preferences, present } = context;
  const { draft } = play.state.active.saved;
  const presenter = present(gameInPlay(context));
  const seat = presenter.personInTurn();
  const face: Face = {
    sitter: seat === 1 ? 'first-player' : 'second-player',
    mood: 'eyes-shut',
  };
  const isShown = shallowRef(false);

  function pieceOf(symbol: number): Piece {
    if (symbol === UNSET) return { kind: 'empty' };
    return isShown.value ? { kind: 'symbol', symbol } : { kind: 'hidden' };
  }

  function setCode(): void {
    const events = play.act({ kind: 'submit' });
    navigation.closeAll();
    if (events.some(({ kind }) => kind === 'code-set')) presenter.onCodeSet();
  }

  const screen = pageScreen(context, () => ({
    name: 'check-code',
    title: say.duel.check.title,
    emblem: 'key',
    blocks: [
      { kind: 'secret', slots: draft.slots.map(pieceOf), face },
      {
        kind: 'text',
        text: isShown.value ? say.duel.check.isItRight : say.duel.check.lookAway,
        isTall: true,
      },
    ],
    items: [
      ...buttonRow(
        [
          choice(isShown.value ? 'hide-code' : 'show-code', () => (isShown.value = !isShown.value)),
          isFull(draft)
            ? choice('set-it', setCode)
            : unavailableItem(context, 'set-it', say.duel.check.notFull),
        ],
        BUTTON_ROWS,
      ),
      backItem(context),
    ],
  }));

  function cover(): void {
    isShown.value = false;
    // Whoever comes here by a slip, and presses fire as they meant to, must not show the code.
    screen.select(1);
  }

  cover();
  // A machine that has booted before takes over with the power still on.
  const stopWatching = watch([() => power.state, () => preferences.current.machine], cover, {
    flush: 'sync',
  });
  return {
    ...screen,
    isVeiled: true,
    turn: () => seat,
    onReturn: cover,
    onLeave: stopWatching,
  };
}

export const lookItem = (context: CheckNeeds): ChoosableItem =>
  link(context, 'look', checkCodeScreen);
