import type { Answer, Question, Topic } from '../../src-shared/solver/questions';
import type { WorkerMessage } from './solver-worker';
import SolverWorker from './solver-worker?worker';

export interface SolverListener<T> {
  answer(value: T): void;
  /** The share of the work that is done, from 0 to 1. */
  progress?(share: number): void;
  fail?(): void;
}

export interface Solver {
  /** The listener is never called before this returns. Gives the function that cancels the question. */
  ask<T extends Topic>(
    topic: T,
    question: Question<T>,
    listener: SolverListener<Answer<T>>,
  ): () => void;
}

/** A warm worker answers sooner, but holds its tables in memory. */
const KEEP_WARM_MS = 30_000;

/** Gives each question a worker to itself, since a search can be stopped only by ending its worker. */
export class WorkerSolver implements Solver {
  private warm: { worker: Worker; timer: ReturnType<typeof setTimeout> } | null = null;

  ask<T extends Topic>(
    topic: T,
    question: Question<T>,
    listener: SolverListener<Answer<T>>,
  ): () => void {
    const worker = this.takeWarm() ?? new SolverWorker();
    let isOpen = true;
    const cancel = (): void => {
      if (isOpen) worker.terminate();
      isOpen = false;
    };
    worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
      if (!isOpen) return;
      if ('progress' in data) {
        listener.progress?.(data.progress);
        return;
      }
      isOpen = false;
      this.keepWarm(worker);
      listener.answer(data.answer as Answer<T>);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      cancel();
      listener.fail?.();
    };
    worker.postMessage([topic, question]);
    return cancel;
  }

  private takeWarm(): Worker | undefined {
    const { warm } = this;
    clearTimeout(warm?.timer);
    this.warm = null;
    return warm?.worker;
  }

  private keepWarm(worker: Worker): void {
    const dismiss = (): void => this.takeWarm()?.terminate();
    dismiss();
    this.warm = { worker, timer: setTimeout(dismiss, KEEP_WARM_MS) };
  }
}
