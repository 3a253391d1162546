// A job on the player's files: the page that shows while it runs, and the one that tells how it went.
import type { FileRefusal } from '../../../src-shared/bridge';
import { accept, refuse, type Result } from '../../../src-shared/result';
import type { Block } from '../../model/view';
import type { Needs } from '../context';
import { backItem } from '../page/items';
import { text, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { waitingBlock } from '../page/waiting-screens';
import type { Screen } from '../screen';
import { fileRefusalWords } from './refusal-words';

export type JobNeeds = PageNeeds<'desktop' | 'bridge'>;

/** It takes no press, so an impatient one can neither repeat the job nor hide it. */
function workingScreen(context: JobNeeds, title: string): Screen {
  const { view } = pageScreen(context, () => ({
    name: 'working',
    title,
    blocks: [waitingBlock(context, 'Working...')],
    items: [],
  }));
  return { view, handle: () => undefined, isWorking: true };
}

function outcomeScreen(context: PageNeeds, isDone: boolean, blocks: Block[]): Screen {
  return pageScreen(context, () => ({
    name: 'outcome',
    title: isDone ? 'Done' : 'Nothing changed',
    blocks,
    items: [backItem(context)],
  }));
}

/** Puts the path of a file that was saved under some words about it. */
export function savedAs(
  result: Result<string, FileRefusal> | null,
  words: string,
): Result<Block[], FileRefusal> | null {
  return result?.ok ? accept([text(words), text(result.value, 'accent')]) : result;
}

/** A job gives the words for its success, or null if its dialog was cancelled, which needs no comment. */
export async function runJob(
  context: JobNeeds,
  title: string,
  job: () => Promise<Result<Block[], FileRefusal> | null>,
): Promise<void> {
  const { navigation } = context;
  const working = workingScreen(context, title);
  navigation.open(working);
  try {
    const result = await job().catch((error: unknown) => {
      console.error(error);
      return refuse({ kind: 'job-failed', problem: 'failed' });
    });
    if (!result) return;
    const blocks = result.ok ? result.value : [text(fileRefusalWords(result.reason), 'alert')];
    navigation.open({ ...outcomeScreen(context, result.ok, blocks), isOutcome: true });
  } finally {
    navigation.leave(working);
  }
}

/** A pad cannot work the system's file dialogs. */
export const canUseDialogs = ({ input }: Needs<'input'>): boolean => input.device !== 'pad';
