import type { Notice, SaveProblem } from '../../../src-shared/bridge';
import { plural } from '../../../src-shared/words';
import type { Block } from '../../model/view';
import { choice } from '../page/items';
import { text, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import { flawWords } from './flaw-words';

const FAULTS = {
  oversized: 'was far too large to read. Its last good copy is in use, if there was one.',
  damaged: 'was damaged. Whatever could be read has been kept.',
};

const holding = (games: number | undefined): string =>
  games === undefined ? '' : `It now holds ${plural(games, 'game')}. `;

function explain(notice: Notice): Block[] {
  const { file } = notice;
  switch (notice.kind) {
    case 'newer':
      return [
        text(`${file} comes from a newer version of the game.`),
        text('It is left as it is. You can play, but this version cannot save there.'),
      ];
    case 'unreadable':
      return [
        text(
          `${file} cannot be read just now. Another program may be holding it, or its permissions may be wrong.`,
        ),
        text(
          'It is left as it is, and taken up as soon as it can be read. You can play meanwhile.',
        ),
      ];
    case 'displaced':
      return [
        text(`${file} can be read again, but you have begun another game in place of one in it.`),
        text('That one is in a backup, which Restore lists:'),
        text(notice.keptAt, 'accent'),
      ];
    case 'recovered':
      return [
        text(`${file} lacked ${plural(notice.games, 'game')} that its last good copy still had.`),
        text('Nothing is lost: it has been made whole again.', 'good'),
      ];
    case 'deleted':
      return [
        text(`${file} was gone, so the history starts afresh.`),
        text('Its games are in a backup, which Restore lists:'),
        text(notice.keptAt, 'accent'),
      ];
    case 'oversized':
    case 'damaged':
      return [
        text(`${file} ${FAULTS[notice.kind]}`),
        ...(notice.flaw ? [text(flawWords(notice.flaw), 'alert')] : []),
        text(`${holding(notice.games)}The old file is at`),
        text(notice.keptAt, 'accent'),
      ];
  }
}

/** It lies over the whole stack until it is dismissed. */
export function noticeScreen(context: PageNeeds<'desktop'>, notice: Notice): Screen {
  const { dismissNotice } = context.desktop;
  return pageScreen(context, () => ({
    name: 'notice',
    title: 'Saved files',
    blocks: explain(notice),
    items: [choice('continue', dismissNotice)],
    back: dismissNotice,
  }));
}

/** Each follows "Not saving: " on one line of 32 characters. */
const SAVE_PROBLEMS: Record<SaveProblem, string> = {
  'disk-full': 'the disk is full',
  'read-only': 'folder is read-only',
  'newer-file': 'a file is too new',
  'history-full': 'history is too large',
  unreadable: 'cannot read a file',
  failed: 'cannot write files',
};

export const saveWarning = (problem: SaveProblem): string =>
  `Not saving: ${SAVE_PROBLEMS[problem]}`;
