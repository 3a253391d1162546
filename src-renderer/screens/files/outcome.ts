import type { Result } from '../../../src-shared/result';
import type { Block } from '../../model/view';
import type { Needs } from '../context';
import { backItem } from '../page/items';
import { text, type Page, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';

/** Tells how a job on a file went. Null is a cancelled dialog, which needs no comment. */
export function showOutcome<T>(
  context: PageNeeds,
  result: Result<T> | null,
  onSuccess: (value: T) => Block[],
): void {
  if (!result) return;
  const page: Page = {
    name: 'outcome',
    title: result.ok ? 'Done' : 'Nothing changed',
    blocks: result.ok ? onSuccess(result.value) : [text(result.reason, 'alert')],
    items: [backItem(context)],
  };
  context.navigation.open(pageScreen(context, () => page));
}

/** A pad cannot work the system's file dialogs. */
export const canUseDialogs = ({ input }: Needs<'input'>): boolean => input.device !== 'pad';
