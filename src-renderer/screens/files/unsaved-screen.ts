// The player is quitting, and the disk has not taken their latest games.
import { shallowRef } from 'vue';
import { say } from '../../model/say';
import type { Block } from '../../model/view';
import type { Needs } from '../context';
import { backItem, choice } from '../page/items';
import { text, type Page } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import { canUseDialogs, runJob, savedAs, type JobNeeds } from './file-job';
import { problemWords } from './refusal-words';

export function unsavedScreen(context: JobNeeds): Screen {
  const { bridge, desktop } = context;
  const isRescued = shallowRef(false);

  function saveElsewhere(): void {
    void runJob(context, 'rescue', async () => {
      const result = await bridge.request('saveElsewhere', { ask: canUseDialogs(context) });
      isRescued.value ||= result?.ok === true;
      return savedAs(result, 'rescue');
    });
  }

  function safePage(words: Block, request: 'quit' | 'quitUnsaved'): Page {
    const exit = choice('exit', () => void bridge.request(request, null));
    return {
      name: 'confirm',
      title: say.files.unsaved.title,
      blocks: [words],
      items: [exit, backItem(context)],
    };
  }

  return pageScreen(context, () => {
    const { problem } = desktop.storage;
    if (!problem) return safePage(text(say.files.unsaved.allSaved, 'good'), 'quit');
    if (isRescued.value) return safePage(text(say.files.unsaved.rescued, 'good'), 'quitUnsaved');
    return {
      name: 'confirm',
      title: say.files.unsaved.title,
      blocks: [
        text(problemWords(say.fileFaults.unsaved({ problem }), problem), 'alert'),
        text(say.files.unsaved.wouldBeLost),
      ],
      items: [
        choice('save-elsewhere', saveElsewhere),
        backItem(context),
        choice('exit-unsaved', () => void bridge.request('quitUnsaved', null)),
      ],
    };
  });
}

/** Gives the function that puts the question, on a page that is never open twice. */
export function unsavedQuestion(context: JobNeeds & Needs<'power'>): () => void {
  let isOpen = false;
  return () => {
    if (context.power.state !== 'on') context.power.turnOnAtOnce();
    if (isOpen) return;
    isOpen = true;
    context.navigation.open({ ...unsavedScreen(context), onLeave: () => (isOpen = false) });
  };
}
