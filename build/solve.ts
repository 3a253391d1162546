// `npm run solve`. It is bundled before it runs, so that its time is the solver's own.
import { parseArgs } from 'node:util';
import { codeCount } from '../src-shared/engine/code';
import { CLASSIC_RULES, rulesProblem } from '../src-shared/engine/rules';
import { solve, STRATEGY_NAMES } from '../src-shared/solver/solve';

/** The exact search keeps a table of every pair of codes. */
const MOST_CODES_FOR_OPTIMAL = 10_000;

const USAGE = `Usage: npm run solve -- [options]

Plays a strategy against every code of a board, and prints its totals as JSON.

  --pegs=N         the length of a code (${CLASSIC_RULES.pegs})
  --symbols=N      how many symbols there are (${CLASSIC_RULES.symbols})
  --no-repeats     no code holds a symbol twice
  --strict         every guess must fit the marks so far
  --strategy=NAME  ${STRATEGY_NAMES.join(', ')} (optimal)
  --help           show this text`;

function main(): void {
  const { values } = parseArgs({
    options: {
      pegs: { type: 'string', default: String(CLASSIC_RULES.pegs) },
      symbols: { type: 'string', default: String(CLASSIC_RULES.symbols) },
      'no-repeats': { type: 'boolean', default: false },
      strict: { type: 'boolean', default: false },
      strategy: { type: 'string', default: 'optimal' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) {
    console.log(USAGE);
    return;
  }
  const rules = {
    ...CLASSIC_RULES,
    pegs: Number(values.pegs),
    symbols: Number(values.symbols),
    repeats: !values['no-repeats'],
  };
  const problem = rulesProblem(rules);
  if (problem) throw new Error(problem);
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

try {
  main();
} catch (error) {
  console.error(`solve: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 2;
}
