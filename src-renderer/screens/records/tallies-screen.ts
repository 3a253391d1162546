// How the duels between each pair of players have gone.
import { shallowRef } from 'vue';
import { rivalNamed, type Tally } from '../../../src-shared/games/contest-standing';
import { shownName } from '../../model/player-names';
import type { TallyView } from '../../model/records-view';
import { say } from '../../model/say';
import { named } from '../choices';
import { duelScreen } from '../duel/duel-screen';
import { buttonRow } from '../page/columns';
import { backItem, link } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { standingScreen } from '../page/waiting-screens';
import type { Item, Screen } from '../screen';
import type { StartNeeds } from '../starting/offer-game';

const PER_PAGE = 4;

const tallyView = ({ names, wins, draws }: Tally): TallyView => ({
  sides: names.map((name, seat) => ({
    name: shownName(name),
    rival: rivalNamed(name),
    isAhead: (wins[seat] ?? 0) > (wins[1 - seat] ?? 0),
  })),
  score: wins.map((count) => say.format.number(count)).join('-'),
  draws: draws > 0 ? say.duel.tallies.drawn({ count: draws }) : '',
});

const tallyRow = ({ names, wins, draws }: Tally): string[] => [
  say.duel.pair({ first: shownName(names[0] ?? ''), second: shownName(names[1] ?? '') }),
  say.duel.tallies.score({ first: wins[0] ?? 0, second: wins[1] ?? 0 }),
  say.format.number(draws),
];

function tableScreen(context: StartNeeds, tallies: readonly Tally[]): Screen {
  const page = shallowRef(0);
  const pages = Math.ceil(tallies.length / PER_PAGE);
  function turnItem(): Item {
    const [name, value] = [named('rows'), say.duel.tallies.page({ page: page.value + 1, pages })];
    const label = named('page').label;
    const choose = (): void => void (page.value = (page.value + 1) % pages);
    return { ...name, label, value, cells: [label, value], choose };
  }
  return pageScreen(context, () => {
    const shown = tallies.slice(page.value * PER_PAGE, (page.value + 1) * PER_PAGE);
    const head = [
      say.duel.tallies.heads.players,
      say.duel.tallies.heads.won,
      say.duel.tallies.heads.drawn,
    ];
    const duel = link(context, { id: 'duel', label: say.duel.tallies.play }, duelScreen);
    return {
      name: 'tallies',
      title: say.duel.tallies.title,
      emblem: 'duellists',
      ...(shown.length > 0
        ? {
            blocks: [{ kind: 'table', head, rows: shown.map(tallyRow) }],
            exhibit: { kind: 'tallies', tallies: shown.map(tallyView) },
          }
        : { blocks: [text(say.duel.tallies.none)] }),
      items: [...buttonRow(pages > 1 ? [turnItem(), duel] : [duel]), backItem(context)],
    };
  });
}

export const talliesScreen = (context: StartNeeds): Screen =>
  standingScreen(
    context,
    () => say.duel.tallies.title,
    ({ tallies }) => context.navigation.open(tableScreen(context, tallies)),
  );
