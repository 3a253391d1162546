import type { Notice } from '../../../src-shared/bridge';
import type { Block } from '../../model/view';
import { text, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';

function explain(notice: Notice): Block[] {
  if (notice.kind === 'newer') {
    return [
      text(`${notice.file} comes from a newer version of the game.`),
      text('It is left as it is. You can play, but this version cannot save there.'),
    ];
  }
  const happened =
    notice.kind === 'oversized'
      ? 'was far too large to read. Its last good copy is in use, if there was one.'
      : 'was damaged. Whatever could be read has been kept.';
  return [
    text(`${notice.file} ${happened}`),
    text('The old file is at'),
    text(notice.keptAt, 'accent'),
  ];
}

/** It lies over the whole stack until it is dismissed. */
export function noticeScreen(context: PageNeeds<'desktop'>, notice: Notice): Screen {
  const { dismissNotice } = context.desktop;
  return pageScreen(context, () => ({
    name: 'notice',
    title: 'Saved files',
    blocks: explain(notice),
    items: [{ label: 'Continue', choose: dismissNotice }],
    back: dismissNotice,
  }));
}
