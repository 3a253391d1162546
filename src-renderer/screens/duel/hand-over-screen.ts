// The screen between one person's turn and the other's.
import { isDuel, nameAt, otherSeat, seatInTurn, type Seat } from '../../../src-shared/games/duel';
import type { DuelGame } from '../../../src-shared/games/game';
import { gameInPlay, type Needs } from '../context';
import { buttonRow } from '../page/columns';
import { backItem } from '../page/items';
import { text, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import { duelHeading, emblemAt, nameInTurn, personInTurn, standingWords } from './duel-words';

/** Empty unless the player in turn has yet to take up the pad that is to spare, or a pad has just been turned away. */
export function padReminder({ input }: Needs<'input'>, game: DuelGame): string {
  if (input.padInTurn === 'disputed')
    return `Not ${nameInTurn(game)}'s pad. Hold a button to use it.`;
  if (input.padInTurn !== 'spare') return '';
  return `${nameInTurn(game)}: take the other pad. Hold a button to share.`;
}

function ownPadWords({ input }: Needs<'input'>, game: DuelGame): string {
  const isOwn = input.padInTurn === 'own' && input.device === 'pad';
  return isOwn ? `Only ${nameInTurn(game)}'s pad works now.` : '';
}

function handOverScreen(context: PageNeeds<'play'>, game: DuelGame): Screen {
  const seat = seatInTurn(game);
  const other = nameAt(game.terms, otherSeat(seat));
  const setter = game.terms.isDealt ? 'The machine' : other;
  const task = `${setter} has set a code. Break it in as few guesses as you can.`;
  const screen = pageScreen(context, () => ({
    name: 'hand-over',
    title: 'Hand over to',
    emblem: 'duellists',
    blocks: [
      { kind: 'banner', name: nameInTurn(game), emblem: emblemAt(game.terms, seat), seat },
      text(`${task}\n${standingWords(game).join('.  ')}`),
      text(padReminder(context, game) || ownPadWords(context, game), 'accent'),
    ],
    isOneWay: true,
    items: buttonRow([backItem(context, 'ready')]),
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
