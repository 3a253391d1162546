// Changes the history and the two documents as one, whenever the process may be killed.
import { moveDurably, removeDurably, sizeOf, writeDurably, type Content } from './files';

const stagedPath = (path: string): string => `${path}.staged`;
const isStaged = async (path: string): Promise<boolean> =>
  (await sizeOf(stagedPath(path))) !== undefined;

/**
 * Each file's next content is written beside it, the history's first. While the staged history
 * exists, nothing has happened. Once it has gone, everything has, and a staged document stands for
 * its file until that is next written.
 */
export class Staging {
  private committed = new Set<string>();

  constructor(
    private readonly historyPath: string,
    private readonly documentPaths: readonly string[],
  ) {}

  /** Finds out what became of a change that was under way when the game last stopped. */
  async recover(): Promise<void> {
    if (await isStaged(this.historyPath)) return this.abandon();
    for (const path of this.documentPaths) if (await isStaged(path)) this.committed.add(path);
  }

  /** Where a document is to be read from. */
  sourceOf(path: string): string {
    return this.committed.has(path) ? stagedPath(path) : path;
  }

  /** This must come before each write of a document. */
  async settle(path: string): Promise<void> {
    if (!this.committed.has(path)) return;
    if (await isStaged(path)) await moveDurably(stagedPath(path), path);
    this.committed.delete(path);
  }

  /** `history` is null to leave that file as it is. If this throws, nothing has changed. */
  async commit(history: Content | null, documents: ReadonlyMap<string, string>): Promise<void> {
    for (const path of this.documentPaths) await this.settle(path);
    const stagedHistory = stagedPath(this.historyPath);
    try {
      await writeDurably(stagedHistory, history ?? '');
      for (const [path, text] of documents) await writeDurably(stagedPath(path), text);
      if (history === null) await removeDurably(stagedHistory);
      else await moveDurably(stagedHistory, this.historyPath);
    } catch (error) {
      await this.abandon();
      throw error;
    }
    this.committed = new Set(documents.keys());
  }

  /** The history's goes last, so whatever the disk refuses to remove still counts for nothing. */
  private async abandon(): Promise<void> {
    try {
      for (const path of [...this.documentPaths, this.historyPath])
        await removeDurably(stagedPath(path));
    } catch {
      // The next launch tries again.
    }
  }
}
