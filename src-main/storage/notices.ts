import type { Notice } from '../../src-shared/bridge';

/** What the player has yet to be told about their files, oldest first. */
export class Notices {
  pending: readonly Notice[] = [];
  /** By the file whose reading is held up, which may be waiting for its last good copy. */
  private readonly ofUnread = new Map<string, Notice>();

  constructor(private readonly onChange: () => void) {}

  add(notice: Notice): void {
    this.pending = [...this.pending, notice];
    this.onChange();
  }

  dismissFirst(): void {
    this.pending = this.pending.slice(1);
  }

  /** Tells once of a file that cannot be read. Null takes that back, since it no longer holds. */
  setUnreadable(path: string, file: string | null): void {
    const told = this.ofUnread.get(path);
    if (file !== null && !told) {
      const notice: Notice = { kind: 'unreadable', file };
      this.ofUnread.set(path, notice);
      this.add(notice);
    } else if (file === null && told) {
      this.ofUnread.delete(path);
      this.pending = this.pending.filter((notice) => notice !== told);
      this.onChange();
    }
  }
}
