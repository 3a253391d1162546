// The screen between one person's turn and the other's.
import {
  isDuel,
  otherSeat,
  roundOf,
  seatInTurn,
  SEATS,
  totalCost,
  type Seat,
} from '../../../src-shared/games/duel';
import type { DuelGame } from '../../../src-shared/games/game';
import { isHiding } from '../../../src-shared/play/purpose';
import { shownNameAt } from '../../model/player-names';
import { say } from '../../model/say';
import { gameInPlay, type Needs } from '../context';
import { buttonRow } from '../page/columns';
import { backItem } from '../page/items';
import { text, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import { faceAt, nameInTurn, personInTurn, turnWords } from './duel-words';

/** Empty unless the player in turn has yet to take up the pad that is to spare, or a pad has just been turned away. */
export function padReminder({ input }: Needs<'input'>, game: DuelGame): string {
  if (input.padInTurn === 'disputed') return say.duel.handOver.wrongPad({ name: nameInTurn(game) });
  if (input.padInTurn !== 'spare') return '';
  return say.duel.handOver.takeOtherPad({ name: nameInTurn(game) });
}

function ownPadWords({ input }: Needs<'input'>, game: DuelGame): string {
  const isOwn = input.padInTurn === 'own' && input.device === 'pad';
  return isOwn ? say.duel.handOver.onlyOwnPad({ name: nameInTurn(game) }) : '';
}

function taskWords(game: DuelGame): string {
  const name = shownNameAt(game.terms, otherSeat(seatInTurn(game)));
  if (isHiding(game.board)) return say.duel.handOver.hide({ name });
  return game.terms.isDealt ? say.duel.handOver.crackRandom : say.duel.handOver.crack({ name });
}

const standingFigures = (game: DuelGame): [string, string][] => [
  [
    say.duel.handOver.round,
    say.duel.handOver.roundOf({ round: roundOf(game), rounds: game.terms.rounds }),
  ],
  ...SEATS.map((seat): [string, string] => [
    shownNameAt(game.terms, seat),
    String(totalCost(game, seat)),
  ]),
];

function handOverScreen(context: PageNeeds<'play'>, game: DuelGame): Screen {
  const seat = seatInTurn(game);
  const face = faceAt(game.terms, seat, isHiding(game.board) ? 'thinking' : 'confident');
  const screen = pageScreen(context, () => ({
    name: 'hand-over',
    title: say.duel.handOver.title,
    emblem: 'duellists',
    blocks: [
      { kind: 'portrait', face, name: nameInTurn(game) },
      { kind: 'figures', figures: standingFigures(game) },
      text(
        [taskWords(game), padReminder(context, game) || ownPadWords(context, game)]
          .filter(Boolean)
          .join('\n'),
      ),
    ],
    isOneWay: true,
    items: buttonRow([{ ...backItem(context, 'ready'), isProminent: true }], 3),
  }));
  return { ...screen, turn: () => seat };
}

/** Says whose turn it now is: on a screen of its own if it has passed from one person to the other. */
export function announceTurn(context: PageNeeds<'play'>, seatBefore: Seat | null): void {
  const game = gameInPlay(context);
  if (!isDuel(game)) return;
  const seat = personInTurn(game);
  if (seat !== null && seat !== seatBefore) context.navigation.open(handOverScreen(context, game));
  else context.feedback.announce(turnWords(game));
}
