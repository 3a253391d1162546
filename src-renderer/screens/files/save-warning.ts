import type { SaveProblem } from '../../../src-shared/bridge';

/** Each follows "Not saving: " on one line of 32 characters. */
const SAVE_PROBLEMS: Record<SaveProblem, string> = {
  'disk-full': 'the disk is full',
  'read-only': 'folder is read-only',
  'newer-file': 'a file is too new',
  'history-full': 'history is too large',
  failed: 'cannot write files',
};

export const saveWarning = (problem: SaveProblem): string =>
  `Not saving: ${SAVE_PROBLEMS[problem]}`;
