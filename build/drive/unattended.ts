import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { chromium, type Page } from '@playwright/test';

/** An app started as a player would start it, with no debugger attached until one is asked for. */
export class Unattended {
  readonly startedAt = Date.now();
  private readonly child: ChildProcess;
  private readonly exit: Promise<unknown>;
  private readonly endpoint: Promise<string>;

  constructor(command: string, args: string[], options: SpawnOptions = {}) {
    const flags = [...args, '--remote-debugging-port=0'];
    this.child = spawn(command, flags, { ...options, stdio: ['ignore', 'inherit', 'pipe'] });
    this.exit = once(this.child, 'exit');
    this.endpoint = new Promise((resolve, reject) => {
      let output = '';
      this.child.stderr?.on('data', (text: Buffer) => {
        output += text.toString();
        const url = /DevTools listening on (\S+)\s/.exec(output)?.[1];
        if (url) resolve(url);
      });
      this.exit.then(() => reject(new Error(`${command} ended early:\n${output}`)), reject);
    });
  }

  get pid(): number {
    return this.child.pid ?? 0;
  }

  async attach(): Promise<Page> {
    const [context] = (await chromium.connectOverCDP(await this.endpoint)).contexts();
    if (!context) throw new Error('The app has no browser context');
    return context.pages()[0] ?? context.waitForEvent('page');
  }

  async ended(): Promise<void> {
    await this.exit;
  }

  async stop(): Promise<void> {
    this.child.kill();
    await this.exit;
  }
}
