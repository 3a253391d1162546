import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A failure that its message explains in full, so no stack trace is printed. */
export class SetupError extends Error {}

export function announce(message: string): void {
  console.error(`\n> ${message}`);
}

export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

/** What a command prints, or null if it is missing or fails. */
export function outputOf(command: string, args: string[], cwd?: string): string | null {
  const { status, stdout } = spawnSync(command, args, { cwd, encoding: 'utf8' });
  return status === 0 ? stdout : null;
}

export async function exitCodeOf(command: string, args: string[]): Promise<number> {
  const child = spawn(command, args, { stdio: 'inherit' });
  const stop = (): void => void child.kill();
  process.on('SIGTERM', stop);
  const [code] = (await once(child, 'exit')) as [number | null];
  process.off('SIGTERM', stop);
  return code ?? 1;
}

export async function run(command: string, args: string[]): Promise<void> {
  const code = await exitCodeOf(command, args);
  if (code !== 0) throw new SetupError(`Failed (exit ${code}): ${[command, ...args].join(' ')}`);
}

/** Runs a dependency's own command through Node, which needs no shell on any system. */
export async function runTool(packageName: string, args: string[]): Promise<void> {
  const folder = join('node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as {
    bin: string | Record<string, string>;
  };
  const [script = ''] = typeof bin === 'string' ? [bin] : Object.values(bin);
  await run(process.execPath, [join(folder, script), ...args]);
}

/** Ends the process with the task's outcome. */
export function runAsProgram(task: () => Promise<void>): void {
  task().catch((error: unknown) => {
    console.error(error instanceof SetupError ? `\n${error.message}` : error);
    process.exitCode = 1;
  });
}
