import type { Answer, Question, Topic } from '../../src-shared/solver/questions';
import type { Report } from './solver-worker';

export interface Listener<T> {
  answer(value: T): void;
  progress(share: number): void;
  fail(): void;
}

/** A warm worker answers sooner, but holds its tables in memory. */
const KEEP_WARM_MS = 30_000;

let idle: { worker: Worker; timer: ReturnType<typeof setTimeout> } | null = null;

function dismissIdle(): void {
  clearTimeout(idle?.timer);
  idle?.worker.terminate();
  idle = null;
}

function takeWorker(): Worker {
  const worker =
    idle?.worker ?? new Worker(new URL('./solver-worker.ts', import.meta.url), { type: 'module' });
  clearTimeout(idle?.timer);
  idle = null;
  return worker;
}

/** Puts a question to the solver in a worker. Returns the function that cancels it. */
export function ask<T extends Topic>(
  topic: T,
  question: Question<T>,
  listener: Listener<Answer<T>>,
): () => void {
  let worker: Worker | null = takeWorker();
  const cancel = (): void => {
    if (worker) worker.onmessage = null;
    worker?.terminate();
    worker = null;
  };
  worker.onmessage = ({ data }: MessageEvent<Report>) => {
    if ('progress' in data) {
      listener.progress(data.progress);
    } else if (worker) {
      dismissIdle();
      idle = { worker, timer: setTimeout(dismissIdle, KEEP_WARM_MS) };
      worker = null;
      listener.answer(data.answer as Answer<T>);
    }
  };
  worker.onerror = (event) => {
    event.preventDefault();
    cancel();
    listener.fail();
  };
  worker.postMessage([topic, question]);
  return cancel;
}
