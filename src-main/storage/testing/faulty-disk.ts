// The real file system, with a hook that a test can use to fail a change or a read, or to look just before it.
import type * as promises from 'node:fs/promises';

type FileSystem = typeof promises;

const CHANGES = ['writeFile', 'rename', 'rm'] as const;
const READS = ['readFile', 'stat', 'readdir'] as const;
type Change = (typeof CHANGES)[number] | 'open';
type Read = (typeof READS)[number] | 'open' | 'read';
type Call = (path: string, ...rest: unknown[]) => Promise<unknown>;

export const disk: {
  beforeChange?: (change: Change, path: string) => void;
  beforeRead?: (read: Read, path: string) => void;
  /** Each file that has been opened, and whether it has since been flushed. */
  handles: { file: promises.FileHandle; path: string; isFlushed: boolean }[];
} = { handles: [] };

export const diskError = (code: string): Error => Object.assign(new Error(code), { code });

function watch(file: promises.FileHandle, path: string): promises.FileHandle {
  const handle = { file, path, isFlushed: false };
  disk.handles.push(handle);
  const [read, datasync] = [file.read.bind(file), file.datasync.bind(file)];
  return Object.assign(file, {
    async read(...parts: Parameters<typeof read>) {
      disk.beforeRead?.('read', path);
      return read(...parts);
    },
    datasync: () => datasync().then(() => void (handle.isFlushed = true)),
  });
}

/** For `vi.mock('node:fs/promises')`. A write that fails leaves a few bytes, as on a full disk. */
export function withFaults(fs: FileSystem): Record<string, unknown> {
  const changing =
    (name: Change): Call =>
    async (path, ...rest) => {
      try {
        // A write to a file that is open was seen when it was opened.
        if (typeof path === 'string')
          disk.beforeChange?.(name, name === 'rename' ? String(rest[0]) : path);
      } catch (error) {
        if (name === 'writeFile') await fs.writeFile(path, '{"vers');
        throw error;
      }
      return (fs[name] as Call)(path, ...rest);
    };
  const reading =
    (name: (typeof READS)[number]): Call =>
    async (path, ...rest) => {
      disk.beforeRead?.(name, path);
      return (fs[name] as Call)(path, ...rest);
    };
  return {
    ...fs,
    ...Object.fromEntries(CHANGES.map((name) => [name, changing(name)])),
    ...Object.fromEntries(READS.map((name) => [name, reading(name)])),
    async open(path: string, flags?: string) {
      (flags === 'a+' ? disk.beforeChange : disk.beforeRead)?.('open', path);
      return watch(await fs.open(path, flags), path);
    },
  };
}
