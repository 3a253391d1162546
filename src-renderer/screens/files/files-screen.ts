import { backItem, link } from '../page/items';
import { text, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import type { StartNeeds } from '../starting/enter-game';
import { canUseDialogs, showOutcome } from './outcome';
import { restoreScreen } from './restore-screen';

/** With no dialog, the file goes straight to the Documents folder. */
async function saveFile(
  context: PageNeeds<'bridge'>,
  job: 'exportHistory' | 'backUp',
): Promise<void> {
  const result = await context.bridge.request(job, { ask: canUseDialogs(context) });
  showOutcome(context, result, (path) => [text('It is saved as'), text(path, 'accent')]);
}

function resetScreen(context: PageNeeds<'bridge' | 'daily'>): Screen {
  async function reset(): Promise<void> {
    context.navigation.back();
    const result = await context.bridge.request('resetRecords', null);
    void context.daily.refresh();
    showOutcome(context, result, (path) => [
      text('The records are reset. Their backup is'),
      text(path, 'accent'),
    ]);
  }

  return pageScreen(context, () => ({
    name: 'confirm',
    title: 'Reset records?',
    blocks: [
      text('This empties the history and the statistics. A backup is kept, and Restore lists it.'),
    ],
    items: [backItem(context), { label: 'Reset the records', choose: () => void reset() }],
  }));
}

export function filesScreen(context: StartNeeds): Screen {
  return pageScreen(context, () => ({
    name: 'files',
    title: 'Your data',
    items: [
      {
        label: 'Export the history',
        note: 'As CSV, for a spreadsheet.',
        choose: () => void saveFile(context, 'exportHistory'),
      },
      {
        label: 'Save a backup',
        note: 'Everything, in one JSON file.',
        choose: () => void saveFile(context, 'backUp'),
      },
      link(context, 'Restore a backup', restoreScreen),
      link(context, 'Reset the records', resetScreen),
      backItem(context),
    ],
  }));
}
