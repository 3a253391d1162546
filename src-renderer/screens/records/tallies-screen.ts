// How the duels between each pair of players have gone.
import { shallowRef } from 'vue';
import { rivalNamed, type Tally } from '../../../src-shared/games/contest-standing';
import { withCommas } from '../../../src-shared/words';
import type { TallyView } from '../../model/records-view';
import { named } from '../choices';
import { duelScreen } from '../duel/duel-screen';
import { buttonRow } from '../page/columns';
import { backItem, link } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { standingScreen } from '../page/waiting-screens';
import type { Item, Screen } from '../screen';
import type { StartNeeds } from '../starting/offer-game';

const HEADS = ['Players', 'Won', 'Drawn'];
const PER_PAGE = 4;

const tallyView = ({ names, wins, draws }: Tally): TallyView => ({
  sides: names.map((name, seat) => ({
    name,
    rival: rivalNamed(name),
    isAhead: (wins[seat] ?? 0) > (wins[1 - seat] ?? 0),
  })),
  score: wins.map(withCommas).join('-'),
  draws: draws > 0 ? `${withCommas(draws)} drawn` : '',
});

const tallyRow = ({ names, wins, draws }: Tally): string[] => [
  names.join(' against '),
  wins.map(withCommas).join(' to '),
  withCommas(draws),
];

function tableScreen(context: StartNeeds, tallies: readonly Tally[]): Screen {
  const page = shallowRef(0);
  const pages = Math.ceil(tallies.length / PER_PAGE);
  function turnItem(): Item {
    const [name, value] = [named('rows'), `${page.value + 1} of ${pages}`];
    const label = named('page').label;
    const choose = (): void => void (page.value = (page.value + 1) % pages);
    return { ...name, label, value, cells: [label, value], choose };
  }
  return pageScreen(context, () => {
    const shown = tallies.slice(page.value * PER_PAGE, (page.value + 1) * PER_PAGE);
    const duel = link(context, { id: 'duel', label: 'Play a duel' }, duelScreen);
    return {
      name: 'tallies',
      title: 'Duel tallies',
      emblem: 'duellists',
      ...(shown.length > 0
        ? {
            blocks: [{ kind: 'table', head: HEADS, rows: shown.map(tallyRow) }],
            exhibit: { kind: 'tallies', tallies: shown.map(tallyView) },
          }
        : { blocks: [text('No duel has been finished yet.')] }),
      items: [...buttonRow(pages > 1 ? [turnItem(), duel] : [duel]), backItem(context)],
    };
  });
}

export const talliesScreen = (context: StartNeeds): Screen =>
  standingScreen(
    context,
    () => 'Duel tallies',
    ({ tallies }) => context.navigation.open(tableScreen(context, tallies)),
  );
