import { statusOf } from '../../../src-shared/engine/game';
import { descriptorOf } from '../../../src-shared/modes';
import { gameInHand, type Context } from '../context';
import { menuScreen } from '../menu/menu-screen';
import { link } from '../page/items';
import type { ChoosableItem } from '../page/page';
import { reviewItems } from '../review/review-screens';
import { nextGameName, playAgain } from '../starting/enter-game';

/** What the game in hand offers once it is over. Together they fit one line of 30 characters. */
export function endChoices(context: Context): ChoosableItem[] {
  const { bridge, play } = context;
  const game = gameInHand(context);
  if (statusOf(game) === 'playing') return [];

  const { shareTextOf } = descriptorOf(game.mode);
  const share = (words: string): void => {
    void bridge.request('copy', words);
    play.act({ kind: 'remark', remark: { kind: 'result-copied' } });
  };
  return [
    { label: nextGameName(context), choose: () => playAgain(context) },
    ...(shareTextOf ? [{ label: 'Copy', choose: () => share(shareTextOf(game)) }] : []),
    ...reviewItems(context, game),
    link(context, 'Menu', menuScreen),
    { label: 'Exit', choose: () => void bridge.request('quit', null) },
  ];
}
