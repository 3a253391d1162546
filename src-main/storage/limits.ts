export const MAX_DOCUMENT_BYTES = 1_000_000;
/** About a million games. */
export const MAX_HISTORY_BYTES = 256_000_000;
/** Room for a full history that an editor has indented, or saved as UTF-16. */
export const MAX_BACKUP_BYTES = 4 * MAX_HISTORY_BYTES;
