import { helpRefusalIn } from '../../../src-shared/modes/coach-help';
import { canUnmark } from '../../../src-shared/play/unmark';
import { gameInHand } from '../context';
import { backItem, onOff } from '../page/items';
import { text, type Item, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { reviewItems } from '../review/review-screens';
import type { Screen } from '../screen';
import { actOnBoard } from './act-on-board';
import { fittingScreen, hintScreen } from './hint-screens';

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
    return {
      name: 'coach',
      title: 'Coach',
      emblem: 'bulb',
      blocks: [text(problem ?? standing, 'quiet')],
      items: [
        ...(problem ? [] : aids(context)),
        ...(canUnmark(game) ? [unmarkItem] : []),
        ...reviewItems(context, game, 'Review this game'),
        backItem(context),
      ],
    };
  });
}
