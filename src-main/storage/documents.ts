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
import { MAX_DOCUMENT_BYTES, MAX_UNFINISHED_BYTES } from './limits';

export const SETTINGS: DocumentKind<Settings> = {
  format: 'settings',
  maxBytes: MAX_DOCUMENT_BYTES,
  empty: DEFAULT_SETTINGS,
  salvage: salvageSettings,
  make: encodeSettings,
  holdsGames: () => false,
};

export const UNFINISHED: DocumentKind<Unfinished> = {
  format: 'unfinished',
  maxBytes: MAX_UNFINISHED_BYTES,
  empty: NOTHING_UNFINISHED,
  salvage: salvageUnfinishedFile,
  make: makeUnfinishedFile,
  holdsGames: ({ savedGames, unrecorded }) =>
    unrecorded.length > 0 || Object.values(savedGames).some(holdsWork),
};
