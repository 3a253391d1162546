import { mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { drawBelow, seededRandom } from '../../src-shared/engine/random';
import type { MachineId } from '../../src-shared/machine-ids';
import { runTool } from '../setup/commands';
import { look, makeMove } from './bot';
import { Cabinet, FORCING_WEBGL, FULL_EFFECT } from './cabinet';
import { ProfileFolder } from './profile-folder';

const FOLDER = 'docs/images';

/** The notes that the rows below prove: no 3 or 4 at all, and a 1 in the second slot. */
const NOTE_KEYS = 'n 3 4 ArrowRight Enter Enter n'.split(' ');

const WINDOW = { width: 1600, height: 1000 };

async function withCabinet(
  machine: MachineId,
  flags: string[],
  work: (cabinet: Cabinet) => Promise<void>,
): Promise<void> {
  const profile = new ProfileFolder().withSettings({
    machine,
    reducedMotion: true,
    knowsRules: true,
  });
  const cabinet = await Cabinet.launch(profile, [...flags, ...FORCING_WEBGL, FULL_EFFECT]);
  await cabinet.resize(WINDOW.width, WINDOW.height);
  await work(cabinet);
  await cabinet.app.close();
  profile.remove();
}

async function take(cabinet: Cabinet, name: string, part: 'page' | 'tube'): Promise<void> {
  await cabinet.settled();
  await cabinet[part].screenshot({ path: `${FOLDER}/${name}.jpg`, quality: 85 });
}

async function playToMidGame(cabinet: Cabinet): Promise<void> {
  await cabinet.guess('1122', '3344', '5526', '6215', '6162');
  await cabinet.press(...NOTE_KEYS, '6', '1');
}

async function playUntil({ page, main }: Cabinet, screen: string): Promise<void> {
  const random = seededRandom('screenshots');
  for (;;) {
    const sight = await look(page);
    if ((await main.getAttribute('data-screen')) === screen) return;
    await makeMove(page, sight, (count) => drawBelow(random, count));
  }
}

/** The README's pictures, from the running app. */
export async function takeScreenshots(): Promise<void> {
  mkdirSync(FOLDER, { recursive: true });
  await withCabinet('spectrum', ['--game=hello'], async (cabinet) => {
    await playToMidGame(cabinet);
    await cabinet.press('Escape');
    await take(cabinet, 'home', 'tube');
    await cabinet.press('Escape', 'h', 'h');
    await cabinet.page.waitForSelector('[data-hint]');
    await take(cabinet, 'spectrum', 'page');
  });
  await withCabinet('atari', ['--game=hello'], async (cabinet) => {
    await playToMidGame(cabinet);
    await take(cabinet, 'atari', 'page');
    await cabinet.press('2', '6', 'Enter');
    await cabinet.settled();
    await cabinet.choose(['Review']);
    await cabinet.page.waitForSelector('main[data-screen=review]');
    await take(cabinet, 'review', 'tube');
  });
  await withCabinet('spectrum', ['--mode=run', '--game=hello'], async (cabinet) => {
    await playUntil(cabinet, 'doors');
    await take(cabinet, 'run', 'tube');
  });
  await withCabinet('atari', ['--mode=duel'], async (cabinet) => {
    await playUntil(cabinet, 'ceremony');
    await take(cabinet, 'duel', 'tube');
  });
}

/** Every screen as each machine paints it, before the tube's effect. The tour that reaches them needs Vitest's clock. */
export async function drawContactSheet(): Promise<void> {
  process.env.CONTACT_SHEET = join(tmpdir(), 'codebreaker-contact-sheet.png');
  await runTool('vitest', ['run', 'every-screen', '--testNamePattern', 'contact sheet']);
  console.log(`The contact sheet is ${process.env.CONTACT_SHEET}`);
}
