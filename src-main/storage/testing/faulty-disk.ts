// The real file system, with a hook that a test can use to fail a change, or to look just before it.

export const disk = { beforeChange: undefined };

export const diskError = (code) => Object.assign(new Error(code), { code });

/** For `vi.mock('node:fs/promises')`. A write that fails leaves a few bytes, as on a full disk. */
export function withFaults(fs) {
  const hooked =
    (name) =>
    async (path, ...rest) => {
      const target = name === 'rename' || name === 'copyFile' ? rest[0] : path;
      try {
        disk.beforeChange?.(name, target);
      } catch (error) {
        if (name === 'writeFile' && !rest[1]?.flag) await fs.writeFile(path, '{"vers');
        throw error;
      }
      return fs[name](path, ...rest);
    };
  const changes = ['writeFile', 'appendFile', 'rename', 'copyFile', 'rm'];
  return {
    ...fs,
    ...Object.fromEntries(changes.map((name) => [name, hooked(name)])),
    open: (path, flags) => (flags === 'a+' ? hooked('open') : fs.open)(path, flags),
  };
}
