import type { Notice, SaveProblem } from '../../src-shared/bridge';
import { text, type Page } from './page';
import type { Block } from '../model/view';

/** Each follows "Not saving: " on one line of 32 characters. */
export const SAVE_PROBLEMS: Record<SaveProblem, string> = {
  'disk-full': 'the disk is full',
  'read-only': 'folder is read-only',
  'newer-file': 'a file is too new',
  'history-full': 'history is too large',
  failed: 'cannot write files',
};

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

export function noticePage(notice: Notice, dismiss: () => void): Page {
  return {
    screen: 'notice',
    title: 'Saved files',
    blocks: explain(notice),
    items: [{ label: 'Continue', choose: dismiss }],
  };
}
