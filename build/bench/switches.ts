import { range } from '../../src-shared/numbers';
import { Cabinet } from '../drive/cabinet';
import { ProfileFolder } from '../drive/profile-folder';
import { WINDOW_SIZES } from './conditions';
import { interleave, median, ratio, report } from './report';

const LAUNCHES = 5;
/** The first and the third go to the same machine. */
const SWITCHES = 3;

/** From each press of F2 until the frame that answers it is on the screen, as Chromium times it. */
async function timeSwitches(checkout: string, flags: string[]): Promise<number[]> {
  // Every release reads the first version of the settings.
  const profile = new ProfileFolder().withSettings({}, 1);
  const cabinet = await Cabinet.launch(profile, flags, checkout);
  const times = await cabinet.page.evaluateHandle(() => {
    const durations: number[] = [];
    const options = { type: 'event', durationThreshold: 16 };
    new PerformanceObserver((list) => {
      durations.push(...list.getEntriesByName('keydown').map(({ duration }) => duration));
    }).observe(options);
    return durations;
  });
  for (const done of range(SWITCHES)) {
    // A blinking cursor's frame would share the cores with some switches and not with others.
    await cabinet.settled();
    await cabinet.press('F2');
    await cabinet.page.waitForFunction(
      ([all, before]) => all.length > before,
      [times, done] as const,
      {
        polling: 250,
      },
    );
  }
  const durations = await times.jsonValue();
  await cabinet.app.close();
  profile.remove();
  return durations;
}

/** `checkouts` are this one, and perhaps another to compare it with. */
export async function benchSwitches(
  label: string,
  flags: string[],
  checkouts: string[],
): Promise<void> {
  for (const [size, sizeFlags] of Object.entries(WINDOW_SIZES)) {
    const [ours = [], theirs] = await interleave(
      LAUNCHES,
      checkouts.map((each) => () => timeSwitches(each, [...flags, ...sizeFlags])),
    );
    const at = (runs: number[][], press: number): number =>
      median(runs.map((times) => times.at(press) ?? NaN));
    report(
      `First switch to a later one, ${size}, ${label}`,
      ratio(at(ours, 0), at(ours, -1), 'ms'),
      'must 1.5x',
    );
    if (theirs) {
      const figure = ratio(median(ours.flat()), median(theirs.flat()), 'ms');
      report(`A switch to the other checkout's, ${size}, ${label}`, figure);
    }
  }
}
