import { say } from '../../model/say';
import type { Needs } from '../context';
import { backItem, choice, link } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import type { StartNeeds } from '../starting/offer-game';
import { canUseDialogs, runJob, savedAs, type JobNeeds } from './file-job';
import { restoreScreen } from './restore-screen';

/** With no dialog, the file goes straight to the Documents folder. */
function saveFile(context: JobNeeds, job: 'export' | 'backup'): void {
  const request = job === 'export' ? 'exportHistory' : 'backUp';
  void runJob(context, job, async () => {
    const result = await context.bridge.request(request, { ask: canUseDialogs(context) });
    return savedAs(result, job);
  });
}

function resetScreen(context: JobNeeds & Needs<'daily' | 'course'>): Screen {
  function reset(): void {
    context.navigation.back();
    void runJob(context, 'reset', async () => {
      const result = await context.bridge.request('resetRecords', null);
      void context.daily.refresh();
      void context.course.refresh();
      return savedAs(result, 'reset');
    });
  }

  return pageScreen(context, () => ({
    name: 'confirm',
    title: say.files.reset.title,
    blocks: [text(say.files.reset.warning)],
    items: [backItem(context), choice('reset-records', reset)],
  }));
}

export function filesScreen(context: StartNeeds): Screen {
  return pageScreen(context, () => ({
    name: 'files',
    title: say.files.title,
    emblem: 'disk',
    items: [
      choice('export-history', () => saveFile(context, 'export')),
      choice('save-backup', () => saveFile(context, 'backup')),
      link(context, 'restore-backup', restoreScreen),
      link(context, 'reset-records', resetScreen),
      backItem(context),
    ],
  }));
}
