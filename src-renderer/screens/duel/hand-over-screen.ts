// The screen between one person's turn and the other's.
import { isDuel, nameAt, seatInTurn, type DuelGame } from '../../../src-shared/contests/duel';
import { otherSeat, type Seat } from '../../../src-shared/engine/duel';
import { gameInPlay, type Needs } from '../context';
import { duelHeading, duelView, nameInTurn, personInTurn } from '../game-view/duel-view';
import { buttonRow } from '../page/columns';
import { backItem } from '../page/items';
import { text, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import { emblemAt } from './duel-words';

/** Empty unless the player in turn has yet to take up the pad that is to spare. */
export function padReminder(context: Needs<'play' | 'input'>): string {
  const game = gameInPlay(context);
  if (context.input.padInTurn !== 'spare' || !isDuel(game)) return '';
  return `${nameInTurn(game)}: take the other pad. Hold a button to share.`;
}

function ownPadWords({ input }: Needs<'input'>, game: DuelGame): string {
  const isOwn = input.padInTurn === 'own' && input.device === 'pad';
  return isOwn ? `Only ${nameInTurn(game)}'s pad works now.` : '';
}

function handOverScreen(context: PageNeeds<'play'>, game: DuelGame): Screen {
  const seat = seatInTurn(game);
  const other = nameAt(game.duel, otherSeat(seat));
  const setter = game.duel.isDealt ? 'The machine' : other;
  const task = `${setter} has set a code. Break it in as few guesses as you can.`;
  const screen = pageScreen(context, () => ({
    name: 'hand-over',
    title: 'Hand over to',
    emblem: 'duellists',
    blocks: [
      { kind: 'banner', name: nameInTurn(game), emblem: emblemAt(game.duel, seat), seat },
      text(`${task}\n${duelView(game).standing.join('.  ')}`),
      text(padReminder(context) || ownPadWords(context, game), 'accent'),
    ],
    isOneWay: true,
    items: buttonRow([backItem(context, 'Ready')]),
  }));
  return { ...screen, turn: () => seat };
}

/** Says whose turn it now is: on a screen of its own if it has passed from one person to the other. */
export function announceTurn(context: PageNeeds<'play'>, seatBefore: Seat | null): void {
  const game = gameInPlay(context);
  if (!isDuel(game)) return;
  const seat = personInTurn(game);
  if (seat !== null && seat !== seatBefore) context.navigation.open(handOverScreen(context, game));
  else context.feedback.announce(`${duelHeading(game)} a code.`);
}
