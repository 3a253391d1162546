// A run that is over, safe by safe.
import { guessesBySafe, type RunGame } from '../../../src-shared/contests/run';
import { payoutsOf, runScore, totalOf } from '../../../src-shared/contests/run-score';
import { safeAt } from '../../../src-shared/contests/safes';
import { toolFor } from '../../../src-shared/engine/run';
import { withCommas } from '../../../src-shared/words';
import { TOOL_NAMES } from '../game-view/run-view';
import { buttonRow } from '../page/columns';
import { backItem, copyItems } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import type { StartNeeds } from '../starting/enter-game';
import { playSeed } from '../starting/enter-run';
import { spacedCode } from '../words';

function safeLines(game: RunGame): string[][] {
  const payouts = payoutsOf(game);
  return guessesBySafe(game).map((guesses, index) => {
    const tool = toolFor(game.run, index + 1);
    const payout = payouts[index];
    return [
      safeAt(index + 1).name,
      tool ? TOOL_NAMES[tool] : '-',
      String(guesses),
      payout ? withCommas(totalOf(payout)) : '-',
    ];
  });
}

export function takingsScreen(context: StartNeeds, game: RunGame): Screen {
  const seed = spacedCode(game.run.seed);
  const copyItem = copyItems(context);
  return pageScreen(context, () => ({
    name: 'takings',
    title: 'Safe by safe',
    emblem: 'open-safe',
    blocks: [
      { kind: 'table', head: ['Safe', 'Tool', '  Guesses', '  Points'], rows: safeLines(game) },
      text(
        `${game.run.initials ?? 'You'} scored ${withCommas(runScore(game))}. Seed ${seed}.`,
        'good',
      ),
    ],
    items: buttonRow([
      copyItem('Copy seed', seed),
      { label: 'Practise it', choose: () => playSeed(context, seed) },
      backItem(context),
    ]),
  }));
}
