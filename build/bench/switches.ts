import { range } from '../../src-shared/numbers';
import { Cabinet } from '../drive/cabinet';
import { ProfileFolder } from '../drive/profile-folder';
import { RENDERERS, WINDOW_SIZES } from './conditions';
import { interleave, median, ratio, report } from './report';

const LAUNCHES = 5;
/** The first and the third go to the same machine. */
const SWITCHES = 3;

/** From each press of F2 until the frame that answers it is on the screen, as Chromium times it. */
async function timeSwitches(flags: string[]): Promise<number[]> {
  const profile = new ProfileFolder().withSettings();
  const cabinet = await Cabinet.launch(profile, flags);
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

export async function benchSwitches(flags: string[]): Promise<void> {
  for (const [size, sizeFlags] of Object.entries(WINDOW_SIZES)) {
    const runs = await interleave(
      LAUNCHES,
      Object.values(RENDERERS).map((each) => () => timeSwitches([...flags, ...sizeFlags, ...each])),
    );
    const at = (renderer: number, press: number): number =>
      median(runs[renderer]?.map((times) => times.at(press) ?? NaN) ?? []);
    Object.keys(RENDERERS).forEach((label, renderer) => {
      const figure = ratio(at(renderer, 0), at(renderer, -1), 'ms');
      report(`First switch to a later one, ${size}, ${label}`, figure, 'must 1.5x, aim 1x');
    });
    for (const [which, press] of Object.entries({ First: 0, Later: -1 })) {
      const figure = ratio(at(1, press), at(0, press), 'ms');
      report(`${which} switch, WebGL forced to no flags, ${size}`, figure, 'must 3x, aim 1.5x');
    }
  }
}
