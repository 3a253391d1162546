// A job on the player's files: the page that shows while it runs, and the one that tells how it went.
import type { FileRefusal } from '../../../src-shared/bridge';
import type { Catalogue } from '../../../src-shared/languages/catalogue';
import { accept, refuse, type Result } from '../../../src-shared/result';
import { say } from '../../model/say';
import type { Block } from '../../model/view';
import type { Needs } from '../context';
import { backItem } from '../page/items';
import { text, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { waitingBlock } from '../page/waiting-screens';
import type { Screen } from '../screen';
import { fileRefusalWords } from './refusal-words';

export type JobNeeds = PageNeeds<'desktop' | 'bridge'>;

type Job = keyof Catalogue['files']['jobs'];

/** How a job went. The words for its success are made when they are shown. */
export type Outcome = Result<() => Block[], FileRefusal>;

/** It takes no press, so an impatient one can neither repeat the job nor hide it. */
function workingScreen(context: JobNeeds, job: Job): Screen {
  const { view } = pageScreen(context, () => ({
    name: 'working',
    title: say.files.jobs[job],
    blocks: [waitingBlock(context, say.files.working)],
    items: [],
  }));
  return { view, handle: () => undefined, isWorking: true };
}

function outcomeScreen(context: PageNeeds, outcome: Outcome): Screen {
  return pageScreen(context, () => ({
    name: 'outcome',
    title: outcome.ok ? say.files.done : say.files.notDone,
    blocks: outcome.ok ? outcome.value() : [text(fileRefusalWords(outcome.reason), 'alert')],
    items: [backItem(context)],
  }));
}

/** Puts the path of a file that was saved under some words about it. */
export function savedAs(
  result: Result<string, FileRefusal> | null,
  job: Exclude<Job, 'restore'>,
): Outcome | null {
  return result?.ok
    ? accept(() => [text(say.files.savedAs[job]), text(result.value, 'accent')])
    : result;
}

/** `work` gives null if its dialog was cancelled, which needs no comment. */
export async function runJob(
  context: JobNeeds,
  job: Job,
  work: () => Promise<Outcome | null>,
): Promise<void> {
  const { navigation } = context;
  const working = workingScreen(context, job);
  navigation.open(working);
  try {
    const outcome = await work().catch((error: unknown): Outcome => {
      console.error(error);
      return refuse({ kind: 'job-failed', problem: 'failed' });
    });
    if (outcome) navigation.open({ ...outcomeScreen(context, outcome), isOutcome: true });
  } finally {
    navigation.leave(working);
  }
}

/** A pad cannot work the system's file dialogs. */
export const canUseDialogs = ({ input }: Needs<'input'>): boolean => input.device !== 'pad';
