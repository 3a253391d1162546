// What `npm run solve` and `npm run explain` share.
import { CLASSIC_RULES, rulesProblem, type Rules } from '../src-shared/engine/rules';
import { refusalInEnglish } from '../src-shared/languages/en/refusals';

export const BOARD_OPTIONS = {
  pegs: { type: 'string', default: String(CLASSIC_RULES.pegs) },
  symbols: { type: 'string', default: String(CLASSIC_RULES.symbols) },
  'no-repeats': { type: 'boolean', default: false },
  help: { type: 'boolean', short: 'h' },
} as const;

export const BOARD_USAGE = `  --pegs=N         the length of a code (${CLASSIC_RULES.pegs})
  --symbols=N      how many symbols there are (${CLASSIC_RULES.symbols})
  --no-repeats     no code holds a symbol twice`;

export function rulesFrom(values: { pegs: string; symbols: string; 'no-repeats': boolean }): Rules {
  const rules = {
    ...CLASSIC_RULES,
    pegs: Number(values.pegs),
    symbols: Number(values.symbols),
    repeats: !values['no-repeats'],
  };
  const problem = rulesProblem(rules);
  if (problem) throw new Error(refusalInEnglish(problem));
  return rules;
}

/** An error is printed under the program's name, and exits with code 2. */
export function runBoardProgram(name: string, main: () => void): void {
  try {
    main();
  } catch (error) {
    console.error(`${name}: ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = 2;
  }
}
