import {
  isDecided,
  leaderOf,
  nameAt,
  SEATS,
  totalCost,
  turnsBy,
  type Seat,
} from '../../../src-shared/games/duel';
import type { DuelGame } from '../../../src-shared/games/game';
import { range } from '../../../src-shared/numbers';
import type { Side } from '../../model/view';
import { buttonRow } from '../page/columns';
import { backItem } from '../page/items';
import { text, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { reviewItems } from '../review/review-screens';
import type { Item, Screen } from '../screen';
import { emblemAt, marginWords, roundWords } from './duel-words';

const sideOf = (game: DuelGame, seat: Seat): Side => ({
  name: nameAt(game.terms, seat),
  emblem: emblemAt(game.terms, seat),
  costs: range(game.terms.rounds).map((round) => turnsBy(game, seat)[round]?.cost ?? null),
  total: totalCost(game, seat),
  isAhead: leaderOf(game) === seat,
});

function leadWords(game: DuelGame): string {
  const leader = leaderOf(game);
  if (leader === null) return isDecided(game) ? 'It is a draw.' : 'All square.';
  return `${nameAt(game.terms, leader)} ${isDecided(game) ? 'wins' : 'leads'} by ${marginWords(game)}.`;
}

export function scoreboardScreen(
  context: PageNeeds<'present'>,
  game: DuelGame,
  onward: readonly Item[] = [],
): Screen {
  return pageScreen(context, () => ({
    name: 'scoreboard',
    title: isDecided(game) ? 'Scoreboard' : roundWords(game),
    emblem: 'duellists',
    blocks: [
      { kind: 'scoreboard', sides: SEATS.map((seat) => sideOf(game, seat)) },
      text(leadWords(game)),
    ],
    items: buttonRow([...onward, ...reviewItems(context, game), backItem(context)]),
  }));
}
