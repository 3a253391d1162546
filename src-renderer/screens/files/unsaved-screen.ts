// The player is quitting, and the disk has not taken their latest games.
import { shallowRef } from 'vue';
import type { Block } from '../../model/view';
import type { Needs } from '../context';
import { backItem, choice } from '../page/items';
import { text, type Page } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import { canUseDialogs, runJob, savedAs, type JobNeeds } from './file-job';
import { CAUSES } from './refusal-words';

export function unsavedScreen(context: JobNeeds): Screen {
  const { bridge, desktop } = context;
  const isRescued = shallowRef(false);

  function saveElsewhere(): void {
    void runJob(context, 'Save elsewhere', async () => {
      const result = await bridge.request('saveElsewhere', { ask: canUseDialogs(context) });
      isRescued.value ||= result?.ok === true;
      return savedAs(result, 'Restore will bring them back from');
    });
  }

  function safePage(words: Block, request: 'quit' | 'quitUnsaved'): Page {
    const exit = choice('exit', () => void bridge.request(request, null));
    return { name: 'confirm', title: 'Exit?', blocks: [words], items: [exit, backItem(context)] };
  }

  return pageScreen(context, () => {
    const { problem } = desktop.storage;
    if (!problem) return safePage(text('Everything is saved now.', 'good'), 'quit');
    if (isRescued.value)
      return safePage(text('Your latest games are in a backup.', 'good'), 'quitUnsaved');
    return {
      name: 'confirm',
      title: 'Exit?',
      blocks: [
        text(`Your latest games are not saved: ${CAUSES[problem]}.`, 'alert'),
        text('If you exit now, they are lost.'),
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
