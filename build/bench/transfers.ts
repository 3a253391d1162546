// How long the main process is kept from its other work by a job on a long history, and what memory that takes.
import type { IntervalHistogram } from 'node:perf_hooks';
import type { Message, Reply, RequestName } from '../../src-shared/bridge';
import { isFields } from '../../src-shared/profile/lenient';
import { Cabinet } from '../drive/cabinet';
import { profileWith } from './long-history';
import { report } from './report';

const SIZES = [100_000, 1_000_000];
const FIRST_PAGE = { page: 0, filter: {} };

interface Watched {
  delays: IntervalHistogram;
}

/** Reports a job's time, the main process's longest stall in it, and that process's peak memory since its launch. */
async function measure(
  cabinet: Cabinet,
  name: string,
  job: () => Promise<unknown>,
  target: string,
): Promise<void> {
  await cabinet.app.evaluate(() => {
    const delays = process
      .getBuiltinModule('node:perf_hooks')
      .monitorEventLoopDelay({ resolution: 1 });
    delays.enable();
    Object.assign(globalThis, { delays });
  });
  const start = performance.now();
  await job();
  const seconds = (performance.now() - start) / 1000;
  const { stallMs, megabytes } = await cabinet.app.evaluate(() => {
    const { delays } = globalThis as unknown as Watched;
    delays.disable();
    return { stallMs: delays.max / 1e6, megabytes: process.resourceUsage().maxRSS / 1024 };
  });
  report(
    name,
    `stall ${stallMs.toFixed(0)} ms, ${megabytes.toFixed(0)} MB, ${seconds.toFixed(1)} s`,
    target,
  );
}

async function ask<N extends RequestName>(
  cabinet: Cabinet,
  name: N,
  message: Message<N>,
): Promise<Reply<N>> {
  const reply: unknown = await cabinet.page.evaluate(
    ([request, content]) => window.cabinet.request(request as 'findBackups', content as null),
    [name, message] as [string, unknown],
  );
  if (isFields(reply) && reply.ok === false)
    throw new Error(`${name}: ${JSON.stringify(reply.reason)}`);
  return reply as Reply<N>;
}

async function benchSize(games: number): Promise<void> {
  const profile = profileWith(games);
  const target = games > 100_000 ? 'must 1,500 MB' : 'must 100 ms';
  const launch = async (): Promise<Cabinet> => {
    const launched = await Cabinet.launch(profile);
    await launched.app.evaluate(
      ({ app }, folder) => app.setPath('documents', folder),
      profile.path,
    );
    return launched;
  };
  let cabinet = await launch();
  const run = (name: string, job: () => Promise<unknown>): Promise<void> =>
    measure(cabinet, `${name}, ${games.toLocaleString('en')} games`, job, target);

  await run('Reading the history', () => ask(cabinet, 'history', FIRST_PAGE));
  await run('Backup', () => ask(cabinet, 'backUp', { ask: false }));
  await run('Export', () => ask(cabinet, 'exportHistory', { ask: false }));
  await run('Reset', () => ask(cabinet, 'resetRecords', null));
  await cabinet.app.close();

  cabinet = await launch();
  // No player reaches Restore while the cabinet is still being drawn.
  await cabinet.settled();
  const [path = null] = (await ask(cabinet, 'findBackups', null)).paths;
  const restore = async (): Promise<void> => {
    await ask(cabinet, 'restore', path);
    const { total } = await ask(cabinet, 'history', FIRST_PAGE);
    if (total !== games) throw new Error(`${total} games came back, of ${games}.`);
  };
  await run('Restore into an empty history', restore);
  await run('Restore onto the same games', restore);
  await cabinet.app.close();
  profile.remove();
}

export async function benchTransfers(): Promise<void> {
  for (const games of SIZES) await benchSize(games);
}
