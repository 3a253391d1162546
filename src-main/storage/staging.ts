// Replaces the history, the settings and the saved games together: all or none, even if the process
// is killed.
import { exists, moveDurably, removeDurably, writeDurably, type Content } from './files';

const stagedPath = (path: string): string => `${path}.staged`;
const isStaged = (path: string): Promise<boolean> => exists(stagedPath(path));

/**
 * Each file's new content is first written to a `.staged` file, starting with the history. Moving
 * the staged history into place commits the change. So if a launch finds a staged history, it
 * discards all the staged files. If it finds only the others, it reads them in place of the old
 * files.
 */
export class Staging {
  private committed = new Set<string>();

  constructor(
    private readonly historyPath: string,
    private readonly documentPaths: readonly string[],
  ) {}

  /** Removes what is left of a change that had not happened when the game last stopped. */
  async tidyUp(): Promise<void> {
    if (await isStaged(this.historyPath).catch(() => false)) await this.abandon();
  }

  /** Where a document is to be read from. Throws if the folder cannot be looked into. */
  async sourceOf(path: string): Promise<string> {
    if ((await isStaged(path)) && !(await isStaged(this.historyPath))) this.committed.add(path);
    return this.isUnsettled(path) ? stagedPath(path) : path;
  }

  isUnsettled(path: string): boolean {
    return this.committed.has(path);
  }

  /** Moves a committed `.staged` file into place. Call it before each write of that document. */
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

  /** The staged history is removed last, so that files left by a failure here never look committed. */
  private async abandon(): Promise<void> {
    try {
      for (const path of [...this.documentPaths, this.historyPath])
        await removeDurably(stagedPath(path));
    } catch {
      // The next launch tries again.
    }
  }
}
