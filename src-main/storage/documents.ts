// The two JSON files.
import { holdsWork } from '../../src-shared/play/stakes';
import {
  DEFAULT_SETTINGS,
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
  make: (settings) => ({ ...settings }),
  holdsGames: () => false,
};

/** Keeps the file well inside its size limit. */
const MOST_UNRECORDED = 1000;

export const UNFINISHED: DocumentKind<Unfinished> = {
  format: 'unfinished',
  empty: NOTHING_UNFINISHED,
  salvage: salvageUnfinishedFile,
  make: ({ sessions, unrecorded }) =>
    makeUnfinishedFile({ sessions, unrecorded: unrecorded.slice(-MOST_UNRECORDED) }),
  holdsGames: ({ sessions, unrecorded }) =>
    unrecorded.length > 0 || Object.values(sessions).some(holdsWork),
};
