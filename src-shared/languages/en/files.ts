// Your data, and all that can go wrong with a saved file. Names of files and of fields are never translated.
import type { OmissionReason } from '../../profile/merge';
import type { Count } from '../grammar';
import { counted, listed } from './grammar';

interface OfFile {
  readonly file: string;
}

/** `name` is that of the first game's mode. */
interface Omitted extends Count {
  readonly name: string;
}

const games = ({ count }: Count): string => counted(count, { one: 'game', other: 'games' });
const finished = (count: number): string =>
  counted(count, { one: 'finished game', other: 'finished games' });
const omitted = ({ count, name }: Omitted): string =>
  count === 1 ? `1 ${name} game` : games({ count });

export const files = {
  title: 'Your data',
  /** The title while each job runs. */
  jobs: {
    export: 'Export',
    backup: 'Backup',
    reset: 'Reset',
    restore: 'Restore',
    rescue: 'Save elsewhere',
  },
  working: 'Working...',
  /** The titles once it is over. */
  done: 'Done',
  notDone: 'Nothing changed',
  /** A path follows each. */
  savedAs: {
    export: 'It is saved as',
    backup: 'It is saved as',
    reset: 'The records are reset. Their backup is',
    rescue: 'Restore will bring them back from',
  },

  reset: {
    title: 'Reset records?',
    warning:
      'This empties the history, the statistics, your stars, the high scores and the duels. A backup is kept, and Restore lists it.',
  },

  restore: {
    title: 'Restore',
    effect: "A backup's games are added to yours, and its settings replace yours.",
    noneFound: "No backup was found in Documents, or among the game's own.",
    unlisted: ({ folders }: { folders: readonly string[] }) =>
      `Cannot look in ${listed(folders, 'or')}`,
    /** Why the game made a backup by itself. A `name` has room for 7 characters, before the date. */
    occasions: {
      reset: { name: 'Reset', note: 'Made by a reset.' },
      rescue: { name: 'Rescue', note: 'Rescued games.' },
    },
    games,
    /** It shares a line of about 40 characters with the occasion's note. */
    holds: ({ count }: Count) => `${finished(count)}.`,
    restored: ({ count }: Count) => `Restored, with ${finished(count)} that you did not have.`,
    /** Two lines each, so that all of them fit one page. */
    leftOut: {
      'ended-differently': (them: Omitted) =>
        `Left out: ${omitted(them)} that ended differently here.`,
      'over-here': (them: Omitted) => `Left out: ${omitted(them)} that you have already finished.`,
      'played-differently': (them: Omitted) =>
        `Left out: ${omitted(them)} that you have played further or differently.`,
      'slot-taken': (them: Omitted) =>
        `Left out: ${omitted(them)} under way, as you have your own.`,
      'now-practice': (them: Omitted) => `Now practice: ${omitted(them)} whose code you had seen.`,
      'over-there': (them: Omitted) => `Closed: ${omitted(them)} that the backup has finished.`,
    } satisfies Record<OmissionReason, unknown>,
    /** Of a daily whose day is past. */
    lapsed: ({ name }: { name: string }) => `Lost: ${name}, now too late.`,
  },

  unsaved: {
    title: 'Exit?',
    allSaved: 'Everything is saved now.',
    rescued: 'Your latest games are in a backup.',
    wouldBeLost: 'If you exit now, they are lost.',
  },

  notices: {
    title: 'Saved files',
    newer: ({ file }: OfFile) => `${file} comes from a newer version of the game.`,
    newerIsLeft: 'It is left as it is. You can play, but this version cannot save there.',
    unreadable: ({ file }: OfFile) =>
      `${file} cannot be read just now. Another program may be holding it, or its permissions may be wrong.`,
    unreadableIsLeft:
      'It is left as it is, and used as soon as it can be read. You can play meanwhile.',
    displaced: ({ file }: OfFile) =>
      `${file} can be read again, but you have begun another game in place of one in it.`,
    /** A path follows this, `deletedAreKept` and `oldFile`. */
    displacedIsKept: 'That one is in a backup, which Restore lists:',
    recovered: ({ file, count }: OfFile & Count) =>
      `${file} lacked ${games({ count })} that its last good copy still had.`,
    nothingLost: 'Nothing is lost: it has been made whole again.',
    deleted: ({ file }: OfFile) => `${file} was gone, so the history starts afresh.`,
    deletedAreKept: 'Its games are in a backup, which Restore lists:',
    oversized: ({ file }: OfFile) =>
      `${file} was far too large to read. Its last good copy is in use, if there was one.`,
    damaged: ({ file }: OfFile) => `${file} was damaged. Whatever could be read has been kept.`,
    nowHolds: ({ count }: Count) => `It now holds ${games({ count })}.`,
    oldFile: 'The old file is at',
  },
};
