import { withCommas } from '../../../src-shared/words';
import { duelScreen } from '../duel/duel-screen';
import { backItem, link, rowPages } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { standingScreen } from '../page/waiting-screens';
import type { Screen } from '../screen';
import type { StartNeeds } from '../starting/offer-game';

const TALLY_HEADS = ['Players', 'Won', '  Drawn'];

/** How the duels between each pair of players have gone. */
export const talliesScreen = (context: StartNeeds): Screen =>
  standingScreen(context, 'Duel tallies', ({ tallies }) => {
    const rows = rowPages(
      tallies.map(({ names, wins, draws }) => [
        names.join(' against '),
        wins.map(withCommas).join(' to '),
        withCommas(draws),
      ]),
    );
    const page = pageScreen(context, () => ({
      name: 'tallies',
      title: 'Duel tallies',
      emblem: 'duellists',
      blocks: [
        tallies.length > 0
          ? { kind: 'table', head: TALLY_HEADS, rows: rows.shown() }
          : text('No duel has been finished yet.'),
      ],
      items: [
        ...rows.items(),
        link(context, { id: 'duel', label: 'Play a duel' }, duelScreen),
        backItem(context),
      ],
    }));
    context.navigation.open(page);
  });
