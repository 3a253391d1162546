// The two JSON files.
import { holdsWork } from '../../src-shared/play/stakes';
import {
  DEFAULT_SETTINGS,
  encodeSettings,
  salvageSettings,
  type Settings,
} from '../../src-shared/profile/settings';
import {
  makeUnfinishedFile,
  NOTHING_UNFINISHED,
  salvageUnfinishedFile,
  type Unfinished,
} from '../../src-shared/profile/unfinished';
import type { DocumentKind } from './document-file';

export const SETTINGS: DocumentKind<Settings> = {
  format: 'settings',
  empty: DEFAULT_SETTINGS,
  salvage: salvageSettings,
  make: encodeSettings,
  holdsGames: () => false,
};

/** Keeps the file well inside its size limit. */
const MOST_UNRECORDED = 1000;

export const UNFINISHED: DocumentKind<Unfinished> = {
  format: 'unfinished',
  empty: NOTHING_UNFINISHED,
  salvage: salvageUnfinishedFile,
  make: ({ savedGames, unrecorded }) =>
    makeUnfinishedFile({ savedGames, unrecorded: unrecorded.slice(-MOST_UNRECORDED) }),
  holdsGames: ({ savedGames, unrecorded }) =>
    unrecorded.length > 0 || Object.values(savedGames).some(holdsWork),
};
