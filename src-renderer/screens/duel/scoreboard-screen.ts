import {
  costsByRound,
  isDecided,
  leaderOf,
  nameAt,
  totalCost,
  type DuelGame,
} from '../../../src-shared/contests/duel';
import { SEATS, type Seat } from '../../../src-shared/engine/duel';
import type { Side } from '../../model/view';
import { roundWords } from '../game-view/duel-view';
import { buttonRow } from '../page/columns';
import { backItem } from '../page/items';
import { text, type Item, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import { emblemAt, marginWords } from './duel-words';

const sideOf = (game: DuelGame, seat: Seat): Side => ({
  name: nameAt(game.duel, seat),
  emblem: emblemAt(game.duel, seat),
  costs: costsByRound(game, seat),
  total: totalCost(game, seat),
  isAhead: leaderOf(game) === seat,
});

function leadWords(game: DuelGame): string {
  const leader = leaderOf(game);
  if (leader === null) return isDecided(game) ? 'It is a draw.' : 'All square.';
  return `${nameAt(game.duel, leader)} ${isDecided(game) ? 'wins' : 'leads'} by ${marginWords(game)}.`;
}

export function scoreboardScreen(
  context: PageNeeds,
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
    items: buttonRow([...onward, backItem(context)]),
  }));
}
