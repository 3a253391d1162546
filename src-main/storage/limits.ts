import { HISTORY_LIMIT_MB } from '../../src-shared/bridge';

export const MAX_DOCUMENT_BYTES = 1_000_000;
/** Room for some 40,000 finished games that wait for the history. */
export const MAX_UNFINISHED_BYTES = 16_000_000;
/** All of a backup but its finished games. It keeps another program's huge file out of memory. */
export const MAX_BACKUP_HEAD_LENGTH = MAX_DOCUMENT_BYTES + MAX_UNFINISHED_BYTES;
/** About a million games. */
export const MAX_HISTORY_BYTES = HISTORY_LIMIT_MB * 1_000_000;
/** Room for a full history that an editor has indented, or saved as UTF-16. */
export const MAX_BACKUP_BYTES = 4 * MAX_HISTORY_BYTES;
