import { setTimeout as delay } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { codeAt } from '../../src-shared/engine/code';
import { makeGameCode } from '../../src-shared/engine/game-code';
import { CLASSIC_RULES } from '../../src-shared/engine/rules';
import { PRESETS } from '../../src-shared/profile/settings';
import { Cabinet } from '../drive/cabinet';
import { ProfileFolder } from '../drive/profile-folder';
import { interleave, median, quantile, ratio, report } from './report';

/** A quick player's pace, and time enough for a software compositor to finish the last frame. */
const KEY_GAP_MS = 150;
const GPU_REST_MS = 400;

interface KeyCost {
  /** In the key's handlers and in the frame that follows, microtasks included. */
  scriptMs: number;
  /** In that frame until its pixels exist, if they were waited for. */
  frameMs: number;
  askedForNextFrame: boolean;
}

/** Presses real keys, and times each from both sides of the game's own listeners and frame. */
async function timeKeys(page: Page, keys: string[], waitForPixels: boolean): Promise<KeyCost[]> {
  const probe = await page.evaluateHandle((wait) => {
    const costs: KeyCost[] = [];
    const original = window.requestAnimationFrame.bind(window);
    let [keyAt, frameAt, pending] = [0, Infinity, 0];
    window.requestAnimationFrame = (callback) => {
      pending++;
      return original((time) => {
        pending--;
        frameAt = Math.min(frameAt, performance.now());
        callback(time);
      });
    };
    addEventListener('keydown', () => (keyAt = performance.now()), true);
    addEventListener('keydown', () => {
      const handlersMs = performance.now() - keyAt;
      const askedForNextFrame = pending > 0;
      frameAt = Infinity;
      original(() => {
        const scriptMs = handlersMs + Math.max(0, performance.now() - frameAt);
        const canvas = wait ? document.querySelector<HTMLCanvasElement>('[data-tube]') : null;
        const gl = canvas?.getContext('webgl2');
        if (gl) gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
        else canvas?.getContext('2d')?.getImageData(0, 0, 1, 1);
        costs.push({ scriptMs, frameMs: performance.now() - frameAt, askedForNextFrame });
      });
    });
    return costs;
  }, waitForPixels);

  for (const key of keys) {
    await page.keyboard.press(key);
    await delay(waitForPixels ? GPU_REST_MS : KEY_GAP_MS);
  }
  return probe.jsonValue();
}

const scriptAt = (costs: KeyCost[], share: number): number =>
  quantile(
    costs.map(({ scriptMs }) => scriptMs),
    share,
  );

const lateAmong = (costs: KeyCost[]): string =>
  String(costs.filter(({ askedForNextFrame }) => !askedForNextFrame).length);

const repeated = (keys: string, times: number): string[] =>
  Array<string[]>(times).fill(keys.split(' ')).flat();

const KEY_ROUNDS = 5;
const ROW_KEYS = '1 2 Backspace 2 ArrowUp ArrowDown ArrowRight 4 Enter';
const SESSION_KEYS = [
  ...repeated(ROW_KEYS, 9),
  'F2',
  'Backspace',
  ...repeated('ArrowUp 3 ArrowLeft', 15),
];

/** On both machines, and without the switch between them, which has a benchmark of its own. */
async function timeSession(checkout: string, flags: string[]): Promise<KeyCost[]> {
  // Every release reads the first version of the settings.
  const profile = new ProfileFolder().withSettings({}, 1);
  const { app, page } = await Cabinet.launch(profile, ['--game=bench', ...flags], checkout);
  const costs = await timeKeys(page, SESSION_KEYS, false);
  await app.close();
  profile.remove();
  return costs.filter((_, index) => SESSION_KEYS[index] !== 'F2');
}

/** `checkouts` are this one, and perhaps another to compare it with. */
export async function benchKeys(
  label: string,
  flags: string[],
  checkouts: string[],
): Promise<void> {
  const sessions = await interleave(
    KEY_ROUNDS,
    checkouts.map((each) => () => timeSession(each, flags)),
  );
  const [ours = [], theirs] = sessions.map((each) => each.flat());
  for (const [name, share] of Object.entries({ median: 0.5, p95: 0.95 })) {
    const of = (costs: KeyCost[]): number => scriptAt(costs, share);
    const figure = theirs ? ratio(of(ours), of(theirs), 'ms', 1) : `${of(ours).toFixed(1)} ms`;
    report(`Script for a key, ${name}, ${label}`, figure);
  }
  report(`Keys that missed their frame, ${label}`, lateAmong(ours), 'none');
}

const PILE_BOARDS = {
  '4x6': CLASSIC_RULES,
  '6x10': { ...CLASSIC_RULES, pegs: 6, symbols: 10 },
};
const PILE_KEYS = repeated('1 2 Backspace 3 4 ArrowUp Backspace Backspace Backspace', 6);

/** The piles come from a worker, so they are drawn in a later frame than the key that moved them. */
export async function benchPiles(label: string, flags: string[]): Promise<void> {
  for (const [board, rules] of Object.entries(PILE_BOARDS)) {
    const code = makeGameCode({ rules, secret: codeAt(rules, 0), salt: 0 });
    const profile = new ProfileFolder().withSettings({ knowsRules: true });
    const cabinet = await Cabinet.launch(profile, [`--code=${code}`, ...flags]);
    const plain = await timeKeys((await cabinet.ready()).page, PILE_KEYS, false);
    await cabinet.press('a');
    await cabinet.choose(['Suspects', 'Back']);
    await cabinet.page.waitForSelector('[data-piles]', { state: 'attached' });
    const piled = await timeKeys(cabinet.page, PILE_KEYS, false);
    await cabinet.app.close();
    profile.remove();
    report(
      `A key with piles to without, p95, ${board}, ${label}`,
      ratio(scriptAt(piled, 0.95), scriptAt(plain, 0.95), 'ms', 1),
    );
    report(`Keys that missed their frame, piles, ${board}, ${label}`, lateAmong(piled), 'none');
  }
}

export async function benchPresets(label: string, flags: string[]): Promise<void> {
  let off = 0;
  for (const preset of PRESETS) {
    const profile = new ProfileFolder().withSettings({ preset, reducedMotion: true, muted: true });
    const { app, page } = await Cabinet.launch(profile, flags);
    const costs = await timeKeys(page, repeated('ArrowUp', 15), true);
    const ms = median(costs.map(({ frameMs }) => frameMs));
    off ||= ms;
    if (preset !== 'off') report(`Frame of ${preset} to Off, ${label}`, ratio(ms, off, 'ms', 1));
    await app.close();
    profile.remove();
  }
}
