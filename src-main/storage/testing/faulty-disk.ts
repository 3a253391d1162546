// The real file system, with a hook that a test can use to fail a change, or to look just before it.
import type * as promises from 'node:fs/promises';

type FileSystem = typeof promises;

const CHANGES = ['writeFile', 'appendFile', 'rename', 'copyFile', 'rm'] as const;
type Change = (typeof CHANGES)[number] | 'open';
type Call = (path: string, ...rest: unknown[]) => Promise<unknown>;

export const disk: { beforeChange?: (change: Change, path: string) => void } = {};

export const diskError = (code: string): Error => Object.assign(new Error(code), { code });

/** For `vi.mock('node:fs/promises')`. A write that fails leaves a few bytes, as on a full disk. */
export function withFaults(fs: FileSystem): Record<string, unknown> {
  const hooked =
    (name: Change): Call =>
    async (path, ...rest) => {
      const target = name === 'rename' || name === 'copyFile' ? String(rest[0]) : path;
      try {
        disk.beforeChange?.(name, target);
      } catch (error) {
        const options = rest[1] as { flag?: string } | undefined;
        if (name === 'writeFile' && !options?.flag) await fs.writeFile(path, '{"vers');
        throw error;
      }
      return (fs[name] as Call)(path, ...rest);
    };
  return {
    ...fs,
    ...Object.fromEntries(CHANGES.map((name) => [name, hooked(name)])),
    open: (path: string, flags?: string) =>
      (flags === 'a+' ? hooked('open') : fs.open)(path, flags),
  };
}
