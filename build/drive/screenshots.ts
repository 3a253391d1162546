import { mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { drawBelow, seededRandom } from '../../src-shared/engine/random';
import { MACHINE_IDS, type MachineId } from '../../src-shared/machine-ids';
import { runTool } from '../setup/commands';
import { ensureDebianPackages } from '../setup/debian';
import { look, makeMove } from './bot';
import { Cabinet, FORCING_WEBGL, FULL_EFFECT, WITHOUT_WEBGL } from './cabinet';
import { film } from './film';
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

/** Keys, and the milliseconds that a person would then look for. */
const FILMED_GAME =
  '900 1 1 2 2 1000 3 3 4 4 1100 h 1900 h 1900 Escape 5 5 2 6 1100 F2 1200 6 2 1 5 Enter 1200 6 1 2 6 Enter 3600';
const KEY_GAP_MS = 220;

/** The README's animation. It is drawn in 2D, which is quick enough to film without a GPU. */
async function filmGame(): Promise<void> {
  await ensureDebianPackages(['ffmpeg']);
  const profile = new ProfileFolder().withSettings({ knowsRules: true, muted: true });
  const cabinet = await Cabinet.launch(profile, ['--game=hello', ...WITHOUT_WEBGL]);
  await cabinet.resize(960, 600);
  await cabinet.settled();
  await film(cabinet.page, `${FOLDER}/play.gif`, async () => {
    for (const step of FILMED_GAME.split(' ')) {
      const isPause = Number(step) > KEY_GAP_MS;
      if (!isPause) await cabinet.press(step);
      await delay(isPause ? Number(step) : KEY_GAP_MS);
    }
  });
  await cabinet.app.close();
  profile.remove();
}

/** The manual's pictures, from the running app. */
export async function takeScreenshots(): Promise<void> {
  mkdirSync(FOLDER, { recursive: true });
  await filmGame();
  for (const machine of MACHINE_IDS) {
    await withCabinet(machine, ['--game=hello', '--layout=original'], async (cabinet) => {
      await cabinet.guess('1122', '3344', '5526', '6215');
      await take(cabinet, `original-${machine}`, 'tube');
    });
  }
  await withCabinet('atari', ['--level=2-3'], (cabinet) => take(cabinet, 'course', 'tube'));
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
