import { symbolsOf } from '../../../src-shared/engine/code';
import { isFull } from '../../../src-shared/engine/draft';
import { rowsOf, statusOf } from '../../../src-shared/engine/game';
import { helpRefusalIn } from '../../../src-shared/modes/coach-help';
import { purposeOf } from '../../../src-shared/play/purpose';
import { canUnmark } from '../../../src-shared/play/unmark';
import { symbolText } from '../../model/text';
import { gameInHand } from '../context';
import { backItem, link, onOff } from '../page/items';
import { text, type Item, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { reviewItems } from '../review/review-screens';
import type { Screen } from '../screen';
import { actOnBoard } from './act-on-board';
import { fittingScreen, hintScreen } from './hint-screens';
import { notesScreen } from './notes-screen';

type CoachNeeds = PageNeeds<'play' | 'solver'>;

function aids(context: CoachNeeds): Item[] {
  const { game, warns } = context.play.state.hand.session;
  const setWarnings = (on: boolean): void =>
    void context.play.act({ kind: 'set-warnings', warns: on });
  const aidLink = (
    label: string,
    screenOf: (context: CoachNeeds) => Screen,
    note: string,
  ): Item => ({
    label,
    note,
    choose() {
      context.play.act({ kind: 'accept-help' });
      context.navigation.open(screenOf(context));
    },
  });
  const takeBackItem: Item = {
    label: 'Take back the last row',
    choose: () => actOnBoard(context, { kind: 'take-back' }),
  };
  return [
    aidLink('Hint', hintScreen, 'A clue, then the best guess.'),
    aidLink('Codes that fit', fittingScreen, 'How many are still possible.'),
    { ...onOff('Warnings', warns, setWarnings), note: 'When a guess ignores a row.' },
    ...(game.moves.length > 0 ? [takeBackItem] : []),
  ];
}

function fillScreen(context: PageNeeds<'play'>): Screen {
  const fillItem = (symbol: number): Item => ({
    label: `Fill with ${symbolText(symbol)}`,
    choose: () => actOnBoard(context, { kind: 'fill', symbol }),
  });
  return pageScreen(context, () => ({
    name: 'fill',
    title: 'Fill the row',
    items: [...symbolsOf(gameInHand(context).rules).map(fillItem), backItem(context)],
  }));
}

/** These tell the player nothing, so they are always allowed. */
function tools(context: CoachNeeds): Item[] {
  const { game, draft } = context.play.state.hand.session;
  const note = 'Does not count as help.';
  const repeatItem: Item = {
    label: 'Repeat the last row',
    note,
    choose: () => actOnBoard(context, { kind: 'repeat-row' }),
  };
  return [
    link(context, 'Notes', notesScreen, note),
    ...(isFull(draft) ? [] : [link(context, 'Fill the empty slots', fillScreen, note)]),
    ...(rowsOf(game).length > 0 ? [repeatItem] : []),
  ];
}

export function coachScreen(context: CoachNeeds): Screen {
  const unmarkItem: Item = {
    label: 'Take back the last marks',
    choose: () => actOnBoard(context, { kind: 'unmark' }),
  };
  return pageScreen(context, () => {
    const game = gameInHand(context);
    const problem = helpRefusalIn(game);
    const standing = game.assisted
      ? 'This game counts as assisted.'
      : 'Help marks a game as assisted.';
    const isGuessing = statusOf(game) === 'playing' && purposeOf(game) === 'guess';
    return {
      name: 'coach',
      title: 'Coach',
      blocks: [text(problem ?? standing, 'quiet')],
      items: [
        ...(problem ? [] : aids(context)),
        ...(isGuessing ? tools(context) : []),
        ...(canUnmark(game) ? [unmarkItem] : []),
        ...reviewItems(context, game, 'Review this game'),
        backItem(context),
      ],
    };
  });
}
