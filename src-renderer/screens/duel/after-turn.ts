// The way on from a turn: to the next, to the scoreboard, or to the ceremony.
import {
  endsRound,
  isDecided,
  leaderOf,
  nameAt,
  totalCost,
  type DuelGame,
} from '../../../src-shared/contests/duel';
import type { ContestStanding } from '../../../src-shared/contests/standing';
import { breakerOf } from '../../../src-shared/engine/duel';
import { setupOf } from '../../../src-shared/modes/dealing';
import type { Needs } from '../context';
import { backItem, link } from '../page/items';
import { text, type ChoosableItem } from '../page/page';
import { posterScreen } from '../page/poster-screen';
import { standingScreen } from '../page/standing-screen';
import type { Screen } from '../screen';
import { dealGame } from '../starting/deal-game';
import type { StartNeeds } from '../starting/enter-game';
import { offerGame } from '../starting/offer-game';
import { marginWords, tallyWords } from './duel-words';
import { announceTurn } from './hand-over-screen';
import { scoreboardScreen } from './scoreboard-screen';

type DuelNeeds = StartNeeds & Needs<'now'>;

function nextTurn(context: DuelNeeds, { duel }: DuelGame): void {
  context.play.act({ kind: 'next-turn' });
  context.navigation.closeAll();
  announceTurn(context, breakerOf(duel));
}

function verdictOf(game: DuelGame): string {
  const winner = leaderOf(game);
  return winner === null
    ? `A draw, ${totalCost(game, 0)} all!`
    : `${nameAt(game.duel, winner)} wins by ${marginWords(game)}!`;
}

function ceremonyScreen(context: DuelNeeds, game: DuelGame, standing: ContestStanding): Screen {
  const rematch = (): void => offerGame(context, dealGame(context, setupOf(game)));
  return posterScreen(context, 'podium', () => ({
    name: 'ceremony',
    title: verdictOf(game),
    blocks: [text(tallyWords(standing, game.duel))],
    items: [
      { label: 'Rematch', choose: rematch },
      link(context, 'Scoreboard', () => scoreboardScreen(context, game)),
      backItem(context),
    ],
  }));
}

/** What a turn's result offers. */
export function duelChoice(context: DuelNeeds, game: DuelGame): ChoosableItem {
  const goOn = (): void => nextTurn(context, game);
  if (isDecided(game))
    return link(context, 'Final score', () =>
      standingScreen(context, 'Final score', (standing) =>
        context.navigation.open(ceremonyScreen(context, game, standing)),
      ),
    );
  if (!endsRound(game.duel)) return { label: 'Next turn', choose: goOn };
  return link(context, 'Scoreboard', () =>
    scoreboardScreen(context, game, [{ label: 'Next round', choose: goOn }]),
  );
}
