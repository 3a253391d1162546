import type { Answer, Question, Topic } from '../../src-shared/solver/questions';
import type { Solver, SolverListener } from '../services/solver';
import { answerOnce } from './answers';

interface Job {
  readonly topic: Topic;
  readonly question: Question<Topic>;
  readonly listener: SolverListener<Answer<Topic>>;
}

/** The real solver, which answers only when it is told to. */
export class HeldSolver implements Solver {
  /** Every question that it has been asked, in order. */
  readonly asked: Job[] = [];
  private readonly open = new Set<Job>();

  /** `catchUp` asks whatever is pending by now, so that a test need not wait for a watcher to do it. */
  constructor(private readonly catchUp: () => void = () => undefined) {}

  /** The questions that are neither answered nor cancelled. */
  get waiting(): Job[] {
    this.catchUp();
    return [...this.open];
  }

  ask<T extends Topic>(
    topic: T,
    question: Question<T>,
    listener: SolverListener<Answer<T>>,
  ): () => void {
    const job = { topic, question, listener };
    this.asked.push(job);
    this.open.add(job);
    return () => this.open.delete(job);
  }

  /** Answers the questions that are waiting, but not those that follow from the answers. */
  finish(): void {
    for (const job of this.waiting)
      if (this.open.delete(job)) job.listener.answer(answerOnce(job.topic, job.question));
  }

  /** Gives this answer in place of the real one. */
  answerWith<T extends Topic>(topic: T, given: Answer<T>): void {
    this.take(topic).listener.answer(given);
  }

  fail(topic: Topic): void {
    this.take(topic).listener.fail?.();
  }

  private take(topic: Topic): Job {
    const job = this.waiting.find((each) => each.topic === topic);
    if (!job) throw new Error(`No "${topic}" question is waiting.`);
    this.open.delete(job);
    return job;
  }
}
