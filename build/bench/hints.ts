// The slowest hints: sought among many in this process, and then timed cold.
import type { Evidence } from '../../src-shared/engine/fitting';
import { CLASSIC_RULES, VARIANT_RULES } from '../../src-shared/engine/rules';
import { factsBetween, noFacts } from '../../src-shared/reasoning/facts';
import { trueFacts } from '../../src-shared/reasoning/truth';
import { nextHint } from '../../src-shared/solver/hint';
import type { NotedEvidence } from '../../src-shared/solver/hint-kinds';
import { electronExecutable } from '../drive/cabinet';
import { coldRunner, type Cost } from './cold-runner';
import { LARGE_GAMES, TIGHT_GAMES, WEAK_GAMES } from './hard-games';
import { gamePositions, puzzlePositions } from './positions';
import { median, report } from './report';

const TIMED_COLD = 8;

/** With nothing left to note, the hint is a search for the best guess. */
const fullyNoted = ({ rules, rows }: Evidence): NotedEvidence => ({
  rules,
  rows,
  noted: factsBetween(noFacts(rules), trueFacts(rules, rows)),
});

/** Takes every hint in each position, from empty notes as far as the best guess. */
function slowestAmong(positions: readonly Evidence[]): NotedEvidence[] {
  const timed: { question: NotedEvidence; ms: number }[] = [];
  for (const { rules, rows } of positions) {
    for (let known = noFacts(rules); ;) {
      const question = { rules, rows, noted: factsBetween(noFacts(rules), known) };
      const start = performance.now();
      const hint = nextHint(question, () => undefined);
      timed.push({ question, ms: performance.now() - start });
      if (hint.kind !== 'proof') break;
      known = hint.known;
    }
  }
  return timed
    .sort((a, b) => b.ms - a.ms)
    .slice(0, TIMED_COLD)
    .map(({ question }) => question);
}

const beginningsOf = ({ rules, rows }: Evidence): Evidence[] =>
  [...rows.keys(), rows.length].map((length) => ({ rules, rows: rows.slice(0, length) }));

const hasTriesLeft = ({ rules, rows }: Evidence): boolean => rows.length < rules.tries;

export async function benchHints(): Promise<void> {
  // A cold hint is mostly compiling, so it is timed in the engine that compiles it for a player.
  const run = await coldRunner(electronExecutable());
  function worstOf(questions: readonly NotedEvidence[]): string {
    const runs = questions.map((question) => [1, 2, 3].map(() => run({ kind: 'hint', question })));
    const most = (name: keyof Cost): string =>
      Math.max(...runs.map((costs) => median(costs.map((cost) => cost[name])))).toFixed(0);
    return `${most('ms')} ms, ${most('megabytes')} MB`;
  }

  const classic = [...gamePositions(CLASSIC_RULES, 300), ...puzzlePositions(150)];
  report('Hint on 4x6, worst step found', worstOf(slowestAmong(classic)), 'must 100 ms');
  report('Hint on 4x6, worst best guess found', worstOf(WEAK_GAMES.map(fullyNoted)), 'must 100 ms');

  const short = [4, 5]
    .flatMap((tries) => gamePositions({ ...CLASSIC_RULES, tries }, 100))
    .flatMap(beginningsOf);
  const tight = [...slowestAmong(short.filter(hasTriesLeft)), ...TIGHT_GAMES.map(fullyNoted)];
  report('Hint on 4x6, worst with few tries left', worstOf(tight), 'must 100 ms');

  const boards = [
    VARIANT_RULES.super,
    VARIANT_RULES.bulls,
    { ...CLASSIC_RULES, pegs: 6, symbols: 10 },
    { ...CLASSIC_RULES, pegs: 6, symbols: 10, repeats: false },
  ];
  const large = boards.flatMap((rules) => gamePositions(rules, 20));
  report(
    'Hint on boards up to 6x10, worst found',
    worstOf([...slowestAmong(large), ...LARGE_GAMES.flatMap(beginningsOf).map(fullyNoted)]),
    'must 1 s and 200 MB',
  );
}
