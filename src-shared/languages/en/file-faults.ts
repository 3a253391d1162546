// Why a file could not be read or written. Names of files and of fields are never translated.
import { number } from './grammar';

const CAUSES = {
  'disk-full': 'the disk is full',
  'read-only': 'the folder is read-only',
  'newer-file': 'a saved file comes from a newer version',
  'history-full': 'the history would be too large',
  unreadable: 'a saved file cannot be read just now',
  failed: 'the system refused it',
};

interface Failure {
  readonly problem: keyof typeof CAUSES;
}

interface OfField {
  readonly field: string;
}

export const fileFaults = {
  /** On the board, in one line of 32 characters. */
  notSaving: {
    'disk-full': 'Not saving: the disk is full',
    'read-only': 'Not saving: folder is read-only',
    'newer-file': 'Not saving: a file is too new',
    'history-full': 'Not saving: history is too large',
    unreadable: 'Not saving: cannot read a file',
    failed: 'Not saving: cannot write files',
  },
  unsaved: ({ problem }: Failure) => `Your latest games are not saved: ${CAUSES[problem]}.`,
  jobFailed: ({ problem }: Failure) => `It could not be done: ${CAUSES[problem]}.`,
  writeFailed: ({ path, problem }: Failure & { path: string }) =>
    `${path} could not be written: ${CAUSES[problem]}.`,
  historyLimit: ({ megabytes }: { megabytes: number }) => `Its limit is ${number(megabytes)} MB.`,
  gameDamaged: ({ place }: { place: number }) => `Game ${number(place)} in it is damaged.`,

  /** "It" is the file that was to be restored. */
  refusals: {
    busy: 'The game is still busy with another file.',
    'history-too-large': 'The history is too large to read.',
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
  },

  /** Stands before a flaw, with a colon. */
  line: ({ line }: { line: number }) => `Line ${line}`,
  flaws: {
    empty: 'The file is empty.',
    'not-a-file': 'It is a folder, not a file.',
    'cut-off': 'It breaks off, or lacks a closing quote or bracket.',
    zeros: 'Zero bytes, from a power cut or from UTF-16 with no byte-order mark.',
    'curly-quotes': 'Curly quotes, where JSON needs straight ones.',
    'impossible-game': 'A game could not have been played that way.',
  },
  /** `text` is quoted from the file. */
  unexpected: ({ text }: { text: string }) => `JSON cannot have this here: ${text}`,
  noValue: ({ field }: OfField) => `"${field}" is missing.`,
  badValue: ({ field, text }: OfField & { text: string }) => `"${field}" cannot be ${text}.`,
  slotShared: ({ field }: OfField) => `Two games are in the save slot "${field}".`,
};
