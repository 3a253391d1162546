// The slowest hints: sought among many in this process, and then timed cold.
import type { Evidence } from '../../src-shared/engine/fitting';
import { offeredRules } from '../../src-shared/engine/offers';
import { CLASSIC_RULES, VARIANT_RULES } from '../../src-shared/engine/rules';
import { LOCK_IDS } from '../../src-shared/lock-ids';
import { range, sum } from '../../src-shared/numbers';
import { factsBetween, noFacts } from '../../src-shared/reasoning/facts';
import { trueFacts } from '../../src-shared/reasoning/truth';
import { nextHint } from '../../src-shared/solver/hint';
import type { NotedEvidence } from '../../src-shared/solver/hint-kinds';
import { electronExecutable } from '../drive/cabinet';
import { coldRunner, type Cost } from './cold-runner';
import { LARGE_GAMES, TIGHT_GAMES, WEAK_GAMES } from './hard-games';
import { gamePositions, lockedPositions, puzzlePositions } from './positions';
import { median, ratio, report } from './report';

const TIMED_COLD = 8;

/** With nothing left to note, the hint is a search for the best guess. */
const fullyNoted = ({ rules, rows }: Evidence): NotedEvidence => ({
  rules,
  rows,
  noted: factsBetween(noFacts(rules), trueFacts(rules, rows)),
});

interface TimedHint {
  readonly question: NotedEvidence;
  readonly ms: number;
}

/** Takes every hint in each position, from empty notes as far as the best guess. */
function hintsIn(positions: readonly Evidence[]): TimedHint[] {
  const timed: TimedHint[] = [];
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
  return timed;
}

const slowestAmong = (positions: readonly Evidence[]): NotedEvidence[] =>
  hintsIn(positions)
    .sort((a, b) => b.ms - a.ms)
    .slice(0, TIMED_COLD)
    .map(({ question }) => question);

const beginningsOf = ({ rules, rows }: Evidence): Evidence[] =>
  [...rows.keys(), rows.length].map((length) => ({ rules, rows: rows.slice(0, length) }));

const hasTriesLeft = ({ rules, rows }: Evidence): boolean => rows.length < rules.tries;

/** So many, evenly spread. */
const sampleOf = (timed: readonly TimedHint[], count: number): NotedEvidence[] =>
  range(count).flatMap((at) => timed[Math.floor((at * timed.length) / count)]?.question ?? []);

/** The same kind of games under each lock, and under none, timed in turn. */
export async function benchLockHints(): Promise<void> {
  const run = await coldRunner(electronExecutable());
  const sets = [undefined, ...LOCK_IDS].map((lock) => {
    const positions = lockedPositions(offeredRules('classic', lock) ?? CLASSIC_RULES, 300);
    return { lock, worst: slowestAmong(positions), usual: sampleOf(hintsIn(positions), 24) };
  });
  for (const kind of ['worst', 'usual'] as const) {
    const rounds = [1, 2, 3].map(() =>
      sets.map((set) => set[kind].map((question) => run({ kind: 'hint', question }).ms)),
    );
    const [classic = NaN, ...locked] = sets.map((set, index) => {
      const times = set[kind].map((_, at) =>
        median(rounds.map((round) => round[index]?.[at] ?? NaN)),
      );
      return kind === 'worst' ? Math.max(...times) : sum(times) / times.length;
    });
    LOCK_IDS.forEach((lock, index) =>
      report(
        `Hint on 4x6 under ${lock} against none, ${kind === 'worst' ? 'worst found' : 'mean'}`,
        ratio(locked[index] ?? NaN, classic, 'ms'),
        'must 2x',
      ),
    );
  }
}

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
  const locked = LOCK_IDS.flatMap((lock) => offeredRules('super', lock) ?? []);
  const large = [
    ...boards.flatMap((rules) => gamePositions(rules, 20)),
    ...locked.flatMap((rules) => lockedPositions(rules, 20)),
  ];
  report(
    'Hint on boards up to 6x10, worst found',
    worstOf([...slowestAmong(large), ...LARGE_GAMES.flatMap(beginningsOf).map(fullyNoted)]),
    'must 1 s and 200 MB',
  );
}
