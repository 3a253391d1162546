// The last page of a run: the way that it went, to look at or to send to a friend.
import type { RunGame } from '../../../src-shared/games/game';
import {
  gradeOf,
  isCleared,
  jobOf,
  runScore,
  safesCracked,
  visitsOf,
  wasGivenUp,
} from '../../../src-shared/games/run-standing';
import type { RunGrade } from '../../../src-shared/heist/seed';
import { withCommas } from '../../../src-shared/words';
import { lockNames } from '../../model/lock-words';
import { kitWords } from '../../model/run-words';
import { say } from '../../model/say';
import { buttonRow } from '../page/columns';
import { backItem, choice, copyItems, link } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import { spacedCode } from '../words';
import { buildingOf, doorView, resultOf, scoreFigure } from './heist-views';
import { highScoresScreen } from './high-scores-screen';
import { reviewRun } from './safes-screen';
import { startRun, type RunNeeds } from './start-run';

/** What a run that has just been closed has earned. */
interface News {
  readonly place: number | null;
  readonly openedGrade?: RunGrade;
}

function endingWords(run: RunGame): string {
  if (isCleared(run)) return 'A clean getaway';
  return `${wasGivenUp(run) ? 'Given up' : 'Caught'} on floor ${jobOf(run).safe.floor}`;
}

/** It names no code, so a friend can still play the seed. */
export function routeText(run: RunGame): string {
  const grade = gradeOf(run);
  const lines = visitsOf(run).map((visit, index) => {
    const { id, rules } = visit.safe;
    const door = `${doorView(visit.safe).size} ${lockNames(rules.locks)}`.trim();
    const result = index < safesCracked(run) ? resultOf(visit) : 'not cracked';
    return `${index + 1}. ${say.run.safes[id]}, ${door}: ${result}`;
  });
  return [
    `Codebreaker Cabinet: ${grade ? `the Run, grade ${grade}` : 'the old Run'}`,
    `${endingWords(run)}, with ${withCommas(runScore(run))} points${run.practice ? ', as practice' : ''}`,
    ...lines,
    kitWords(jobOf(run).kit),
    `Seed: ${spacedCode(run.seed)}`,
  ].join('\n');
}

function newsWords(run: RunGame, news?: News): string {
  const place = news?.place ? `You take place ${news.place}. ` : '';
  if (news?.openedGrade) return `${place}Grade ${news.openedGrade} is open!`;
  if (run.practice) return 'You knew this seed, so it was practice.';
  return run.ownRoute ? `${place}This was the old Run.` : place;
}

export function routeScreen(context: RunNeeds, run: RunGame, news?: News): Screen {
  const [copyItem, shownAt, grade] = [copyItems(context), context.now(), gradeOf(run)];
  const opened = news?.openedGrade;
  const again = {
    id: 'new-run',
    label: opened ? `Grade ${opened}` : 'New run',
    note: 'Under each safe: guesses taken/par.',
  };
  return pageScreen(context, () => {
    const copy = copyItem({ id: 'copy-route', label: 'Copy' }, routeText(run));
    return {
      name: 'route',
      title: endingWords(run),
      heist: {
        scene: isCleared(run) ? 'escaped' : 'caught',
        floors: buildingOf(run),
        figures: [
          scoreFigure(run),
          ['Grade', String(grade ?? '-')],
          ['Seed', spacedCode(run.seed)],
        ],
        kit: jobOf(run).kit,
        isAlarmed: false,
        shownAt,
      },
      blocks: [text(newsWords(run, news))],
      items: buttonRow([
        choice(again, () => startRun(context, opened ?? grade ?? undefined)),
        choice('review', () => reviewRun(context, run)),
        { ...copy, note: copy.note === '' ? 'The route and its seed, as text.' : copy.note },
        link(context, { id: 'high-scores', label: 'Scores' }, () => highScoresScreen(context, run)),
        backItem(context),
      ]),
    };
  });
}
