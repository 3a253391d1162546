import type { Notice, SaveProblem } from '../../../src-shared/bridge';
import { say } from '../../model/say';
import type { Block } from '../../model/view';
import { choice } from '../page/items';
import { text, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import { flawWords } from './flaw-words';

function oldFileWords(count: number | undefined): string {
  const holding = count === undefined ? [] : [say.files.notices.nowHolds({ count })];
  return [...holding, say.files.notices.oldFile].join(' ');
}

function explain(notice: Notice): Block[] {
  const { file } = notice;
  switch (notice.kind) {
    case 'newer':
      return [text(say.files.notices.newer({ file })), text(say.files.notices.newerIsLeft)];
    case 'unreadable':
      return [
        text(say.files.notices.unreadable({ file })),
        text(say.files.notices.unreadableIsLeft),
      ];
    case 'displaced':
      return [
        text(say.files.notices.displaced({ file })),
        text(say.files.notices.displacedIsKept),
        text(notice.keptAt, 'accent'),
      ];
    case 'recovered':
      return [
        text(say.files.notices.recovered({ file, count: notice.games })),
        text(say.files.notices.nothingLost, 'good'),
      ];
    case 'deleted':
      return [
        text(say.files.notices.deleted({ file })),
        text(say.files.notices.deletedAreKept),
        text(notice.keptAt, 'accent'),
      ];
    case 'oversized':
    case 'damaged':
      return [
        text(
          notice.kind === 'damaged'
            ? say.files.notices.damaged({ file })
            : say.files.notices.oversized({ file }),
        ),
        ...(notice.flaw ? [text(flawWords(notice.flaw), 'alert')] : []),
        text(oldFileWords(notice.games)),
        text(notice.keptAt, 'accent'),
      ];
  }
}

/** It lies over the whole stack until it is dismissed. */
export function noticeScreen(context: PageNeeds<'desktop'>, notice: Notice): Screen {
  const { dismissNotice } = context.desktop;
  return pageScreen(context, () => ({
    name: 'notice',
    title: say.files.notices.title,
    blocks: explain(notice),
    items: [choice('continue', dismissNotice)],
    back: dismissNotice,
  }));
}

export const saveWarning = (problem: SaveProblem): string => say.fileFaults.notSaving[problem];
