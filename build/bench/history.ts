import { statSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { savedGameOf } from '../../src-shared/play/saved-game';
import { encodeSavedGame } from '../../src-shared/profile/stored-saved-game';
import { Cabinet } from '../drive/cabinet';
import type { ProfileFolder } from '../drive/profile-folder';
import { compareLaunches, starter } from './launch';
import { profileWith, wonGame } from './long-history';
import { interleave, median, ratio, report } from './report';

const LONG_HISTORY = 100_000;

let nextGame = LONG_HISTORY;

async function timeStatistics(cabinet: Cabinet): Promise<number> {
  await cabinet.press('Escape');
  const asked = performance.now();
  for (const name of ['Records', 'Statistics'])
    await cabinet.page.getByRole('menuitem', { name }).dispatchEvent('click');
  // A table of progress comes first, while the history is being read.
  await cabinet.page.waitForFunction(() =>
    document.querySelector('table')?.textContent.includes('Played'),
  );
  const ms = performance.now() - asked;
  await cabinet.press('Escape', 'Escape', 'Escape');
  await cabinet.settled();
  return ms;
}

type Visit = Record<'atLaunchMs' | 'laterMs' | 'saveMs', number>;

/** Opens the statistics while the history is still being read and after, then finishes some games. */
async function visit(profile: ProfileFolder): Promise<Visit> {
  const cabinet = await Cabinet.launch(profile);
  const atLaunchMs = await timeStatistics(cabinet);
  const laterMs = await timeStatistics(cabinet);

  const size = (): number => statSync(profile.file('games.jsonl')).size;
  const [saves = []] = await interleave(15, [
    async () => {
      const [before, start] = [size(), performance.now()];
      const saved = encodeSavedGame(savedGameOf(wonGame(nextGame++)));
      await cabinet.page.evaluate((stored) => window.cabinet.request('saveGame', stored), saved);
      while (size() === before) await nextTurn();
      return performance.now() - start;
    },
  ]);
  await cabinet.app.close();
  return { atLaunchMs, laterMs, saveMs: median(saves) };
}

export async function benchHistory(): Promise<void> {
  const [long, short, none] = [profileWith(LONG_HISTORY), profileWith(10), profileWith(0)];
  const [ours = 0, empty = 0] = await compareLaunches([starter(long, []), starter(none, [])]);
  report('Launch with 100,000 games to with none', ratio(ours, empty, 'ms'), 'must 1.2x');

  const [onCourse = 0, onEmptyCourse = 0] = await compareLaunches(
    [long, none].map((profile) => starter(profile, ['--mode=course'])),
  );
  report('The same, with --mode=course', ratio(onCourse, onEmptyCourse, 'ms'), 'must 1.2x');

  const longer = profileWith(3 * LONG_HISTORY);
  const [withMany = 0, withNone = 0] = await compareLaunches(
    // A seed that is already under way would be resumed without a look at the history, and one that has been
    // played would end the search early. So each is new, and a puzzle, of which this history has none.
    [longer, none].map(
      (profile) => () => starter(profile, ['--mode=puzzle', `--game=${nextGame++}`])(),
    ),
  );
  report(
    'Launch with --game and 300,000 games to with none',
    ratio(withMany, withNone, 'ms'),
    'must 1.2x',
  );

  const [many = [], few = []] = await interleave(5, [() => visit(long), () => visit(short)]);
  const of = (visits: Visit[], name: keyof Visit): number =>
    median(visits.map((each) => each[name]));
  const opening = (name: keyof Visit): string => `${of(many, name).toFixed(0)} ms`;
  report('Statistics of 100,000 games, straight after launch', opening('atLaunchMs'), 'must 1 s');
  report('Statistics of 100,000 games, later', opening('laterMs'), 'must 1 s');
  report(
    'Saving a game with 100,000 to with ten',
    ratio(of(many, 'saveMs'), of(few, 'saveMs'), 'ms', 1),
    'no more',
  );
  for (const profile of [long, longer, short, none]) profile.remove();
}
