// `npm run solve`. It is bundled before it runs, so that its time is the solver's own.
import { parseArgs } from 'node:util';
import { codeCount } from '../src-shared/engine/code';
import { solve, STRATEGY_NAMES } from '../src-shared/solver/solve';
import { BOARD_OPTIONS, BOARD_USAGE, rulesFrom, runBoardProgram } from './board-program';

/** The exact search keeps a table of every pair of codes. */
const MOST_CODES_FOR_OPTIMAL = 10_000;

const USAGE = `Usage: npm run solve -- [options]

Plays a strategy against every code of a board, and prints its totals as JSON.

${BOARD_USAGE}
  --strict         every guess must fit the marks so far
  --strategy=NAME  ${STRATEGY_NAMES.join(', ')} (optimal)
  --help           show this text`;

function main(): void {
  const { values } = parseArgs({
    options: {
      ...BOARD_OPTIONS,
      strict: { type: 'boolean', default: false },
      strategy: { type: 'string', default: 'optimal' },
    },
  });
  if (values.help) {
    console.log(USAGE);
    return;
  }
  const rules = rulesFrom(values);
  const strategy = STRATEGY_NAMES.find((name) => name === values.strategy);
  if (!strategy) throw new Error(`--strategy must be one of ${STRATEGY_NAMES.join(', ')}.`);
  if (strategy === 'optimal' && codeCount(rules) > MOST_CODES_FOR_OPTIMAL) {
    throw new Error(
      `--strategy optimal takes at most ${MOST_CODES_FOR_OPTIMAL} codes; this board has ${codeCount(rules)}.`,
    );
  }

  const start = performance.now();
  const solution = solve(rules, strategy, values.strict);
  console.log(JSON.stringify({ ...solution, ms: Math.round(performance.now() - start) }));
}

runBoardProgram('solve', main);
