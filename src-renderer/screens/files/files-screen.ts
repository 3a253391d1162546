import type { Needs } from '../context';
import { backItem, choice, link } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import type { StartNeeds } from '../starting/offer-game';
import { canUseDialogs, runJob, savedAs, type JobNeeds } from './file-job';
import { restoreScreen } from './restore-screen';

/** With no dialog, the file goes straight to the Documents folder. */
function saveFile(context: JobNeeds, title: string, request: 'exportHistory' | 'backUp'): void {
  void runJob(context, title, async () => {
    const result = await context.bridge.request(request, { ask: canUseDialogs(context) });
    return savedAs(result, 'It is saved as');
  });
}

function resetScreen(context: JobNeeds & Needs<'daily' | 'course'>): Screen {
  function reset(): void {
    context.navigation.back();
    void runJob(context, 'Reset', async () => {
      const result = await context.bridge.request('resetRecords', null);
      void context.daily.refresh();
      void context.course.refresh();
      return savedAs(result, 'The records are reset. Their backup is');
    });
  }

  return pageScreen(context, () => ({
    name: 'confirm',
    title: 'Reset records?',
    blocks: [
      text(
        'This empties the history, the statistics, your stars, the high scores and the duels. A backup is kept, and Restore lists it.',
      ),
    ],
    items: [backItem(context), choice('reset-records', reset)],
  }));
}

export function filesScreen(context: StartNeeds): Screen {
  return pageScreen(context, () => ({
    name: 'files',
    title: 'Your data',
    emblem: 'disk',
    items: [
      choice('export-history', () => saveFile(context, 'Export', 'exportHistory')),
      choice('save-backup', () => saveFile(context, 'Backup', 'backUp')),
      link(context, 'restore-backup', restoreScreen),
      link(context, 'reset-records', resetScreen),
      backItem(context),
    ],
  }));
}
