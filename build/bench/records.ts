import { Cabinet } from '../drive/cabinet';
import type { ProfileFolder } from '../drive/profile-folder';
import { profileWith } from './long-history';
import { interleave, median, report } from './report';

const GAMES = 100_000;
const LAUNCHES = 5;
/** By their choices' ids. */
const PAGES = ['statistics', 'history', 'skill'];

/** The longest time between two frames, from Home until Records and each of its pages have filled. */
async function longestFrame(profile: ProfileFolder, flags: string[]): Promise<number> {
  const cabinet = await (await Cabinet.launch(profile, flags)).ready();
  const { page } = cabinet;
  await cabinet.press('Escape');
  await cabinet.settled(0);
  const frames = await page.evaluateHandle(() => {
    const seen = { longestMs: 0 };
    let last = performance.now();
    const frame = requestAnimationFrame.bind(window);
    const note = (): void => {
      seen.longestMs = Math.max(seen.longestMs, performance.now() - last);
      last = performance.now();
      frame(note);
    };
    frame(note);
    return seen;
  });
  async function open(choice: string): Promise<void> {
    await page.locator(`[data-choice=${choice}]`).dispatchEvent('click');
    await page.waitForSelector('main:not([data-screen=thinking])');
    await cabinet.settled();
  }
  await open('records');
  for (const choice of PAGES) {
    await open(choice);
    await cabinet.press('Escape');
  }
  const { longestMs } = await frames.jsonValue();
  await cabinet.app.close();
  return longestMs;
}

/** They are opened straight after the launch, while the history is still being read. */
export async function benchRecords(label: string, flags: string[]): Promise<void> {
  const profile = profileWith(GAMES);
  const [times = []] = await interleave(LAUNCHES, [() => longestFrame(profile, flags)]);
  const figure = `${median(times).toFixed(0)} ms, at worst ${Math.max(...times).toFixed(0)}`;
  report(`Longest frame in Records of 100,000 games, ${label}`, figure, 'must 100 ms');
  profile.remove();
}
