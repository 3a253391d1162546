// One cold job of the solver's benchmarks. It is bundled, and run in a process of its own.
import { answer, type Question } from '../../src-shared/solver/questions';

export type Job =
  | { readonly kind: 'hint'; readonly question: Question<'hint'> }
  | { readonly kind: 'lessons'; readonly question: Question<'lessons'> };

const job = JSON.parse(process.argv[2] ?? '') as Job;

const start = performance.now();
answer(job.kind, job.question);
const ms = performance.now() - start;
console.log(JSON.stringify({ ms, megabytes: process.resourceUsage().maxRSS / 1024 }));
