// One cold job of the solver's benchmark. It is bundled, and run in a process of its own.
import { codeFromText } from '../../src-shared/engine/code';
import { CLASSIC_RULES, type Rules } from '../../src-shared/engine/rules';
import { scoreGuess } from '../../src-shared/engine/score';
import { answer } from '../../src-shared/solver/questions';
import { solve } from '../../src-shared/solver/solve';

export interface Job {
  readonly kind: 'optimal' | 'knuth' | 'hint' | 'review';
  readonly rules?: Partial<Rules>;
  /** The secret, then the guesses. */
  readonly game?: string;
}

const job = JSON.parse(process.argv[2] ?? '') as Job;
const rules = { ...CLASSIC_RULES, ...job.rules };
const [secret = [], ...guesses] = (job.game ?? '').split(' ').map(codeFromText);
const rows = guesses.map((guess) => ({ guess, ...scoreGuess(secret, guess) }));

const start = performance.now();
if (job.kind === 'hint') {
  answer('hint', { rules, rows, noted: [] });
} else if (job.kind === 'review') {
  answer('review', { rules, rows, given: 0 });
} else {
  solve(rules, job.kind);
}
const ms = performance.now() - start;
console.log(JSON.stringify({ ms, megabytes: process.resourceUsage().maxRSS / 1024 }));
