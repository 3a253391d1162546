// One cold job of the solver's benchmarks. It is bundled, and run in a process of its own.
import type { Rules } from '../../src-shared/engine/rules';
import { answer, type Question } from '../../src-shared/solver/questions';
import { solve } from '../../src-shared/solver/solve';

export type Job =
  | { readonly kind: 'optimal' | 'knuth'; readonly rules: Rules }
  | { readonly kind: 'hint'; readonly question: Question<'hint'> }
  | { readonly kind: 'lessons'; readonly question: Question<'lessons'> };

const job = JSON.parse(process.argv[2] ?? '') as Job;

const start = performance.now();
if ('question' in job) answer(job.kind, job.question);
else solve(job.rules, job.kind);
const ms = performance.now() - start;
console.log(JSON.stringify({ ms, megabytes: process.resourceUsage().maxRSS / 1024 }));
