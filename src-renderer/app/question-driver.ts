// The one place from which the solver is asked anything.
import type { PlayAction } from '../../src-shared/play/update-play';
import type { Pending } from '../../src-shared/solver/questions';
import type { Services } from '../services';

/** What has questions: the games, whose answers come back as actions, and the screens that are open. */
export interface Askers {
  readonly ofPlay: () => readonly Pending<PlayAction | null>[];
  readonly ofScreens: () => readonly Pending<void>[];
  readonly act: (action: PlayAction) => void;
}

const keyOf = ({ gameId, topic, question }: Pending<unknown>): string =>
  JSON.stringify([gameId, topic, question]);

/** Gives the function that asks whatever is newly pending, and cancels whatever no longer is. */
export function questionDriver(
  { solver, now }: Pick<Services, 'solver' | 'now'>,
  { ofPlay, ofScreens, act }: Askers,
): () => void {
  /** For each question that has been asked and is still pending, the way to cancel it. */
  const asked = new Map<string, () => void>();

  /** Only what is waiting on the question at this moment hears of it, so a stale answer reaches nothing. */
  function report(
    key: string,
    react: <Result>(pending: Pending<Result>) => Result | undefined,
  ): void {
    const isWaiting = (pending: Pending<unknown>): boolean => keyOf(pending) === key;
    for (const action of ofPlay().filter(isWaiting).map(react)) if (action) act(action);
    ofScreens().filter(isWaiting).forEach(react);
    catchUp();
  }

  function ask(key: string, { topic, question, paceMs = 0 }: Pending<unknown>): () => void {
    const dueAt = now() + paceMs;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const cancel = solver.ask(topic, question, {
      progress: (share) => report(key, (pending) => pending.progressed?.(share)),
      fail: () => report(key, (pending) => pending.failed?.()),
      answer(answer) {
        const deliver = (): void => report(key, (pending) => pending.answered(answer));
        if (now() < dueAt) timer = setTimeout(deliver, dueAt - now());
        else deliver();
      },
    });
    return () => {
      cancel();
      clearTimeout(timer);
    };
  }

  function catchUp(): void {
    const pending = new Map([...ofPlay(), ...ofScreens()].map((each) => [keyOf(each), each]));
    for (const [key, cancel] of asked) {
      if (pending.has(key)) continue;
      cancel();
      asked.delete(key);
    }
    for (const [key, each] of pending) if (!asked.has(key)) asked.set(key, ask(key, each));
  }

  return catchUp;
}
