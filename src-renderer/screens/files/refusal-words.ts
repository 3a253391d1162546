import { HISTORY_LIMIT_MB, type FileRefusal, type SaveProblem } from '../../../src-shared/bridge';
import { flawWords } from './flaw-words';

export const CAUSES: Record<SaveProblem, string> = {
  'disk-full': 'the disk is full',
  'read-only': 'the folder is read-only',
  'newer-file': 'a saved file comes from a newer version',
  'history-full': `the history would pass its limit of ${HISTORY_LIMIT_MB} MB`,
  unreadable: 'a saved file cannot be read just now',
  failed: 'the system refused it',
};

const SENTENCES = {
  busy: 'The game is still busy with another file.',
  'history-too-large': `The history is past its limit of ${HISTORY_LIMIT_MB} MB, so it cannot be read.`,
  'history-too-new': 'The history has games from a newer version, which this one cannot read.',
  'backup-gone': 'That backup is no longer there.',
  'cannot-open': 'The file cannot be opened.',
  'too-large': 'It is far too large to be a backup.',
  empty: 'The file is empty.',
  'not-json': 'It is not a JSON file.',
  'broken-json': 'It is not valid JSON.',
  'not-a-backup': 'It is not a backup of this game.',
  'too-new': 'It comes from a newer version of the game.',
  'settings-missing': 'Its settings are missing.',
  'games-missing': 'Its list of games is missing.',
  'settings-damaged': 'Its settings are damaged.',
  'unfinished-damaged': 'Its unfinished games are damaged.',
};

export function fileRefusalWords(refusal: FileRefusal): string {
  switch (refusal.kind) {
    case 'job-failed':
      return `It could not be done: ${CAUSES[refusal.problem]}.`;
    case 'write-failed':
      return `${refusal.path} could not be written: ${CAUSES[refusal.problem]}.`;
    case 'game-damaged':
      return `Game ${refusal.number} in it is damaged. ${flawWords(refusal.flaw)}`;
    case 'broken-json':
    case 'settings-damaged':
    case 'unfinished-damaged':
      return `${SENTENCES[refusal.kind]} ${flawWords(refusal.flaw)}`;
    default:
      return SENTENCES[refusal.kind];
  }
}
