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
  if (isCleared(run)) return say.run.ending.escaped;
  const { floor } = jobOf(run).safe;
  return wasGivenUp(run) ? say.run.ending.givenUp({ floor }) : say.run.ending.caught({ floor });
}

/** It names no code, so a friend can still play the seed. */
export function routeText(run: RunGame): string {
  const grade = gradeOf(run);
  const lines = visitsOf(run).map((visit, index) => {
    const { id, rules } = visit.safe;
    const door = `${doorView(visit.safe).size} ${lockNames(rules.locks)}`.trim();
    const result = index < safesCracked(run) ? resultOf(visit) : say.run.shared.notCracked;
    return `${index + 1}. ${say.run.safes[id]}, ${door}: ${result}`;
  });
  return [
    grade ? say.run.shared.title({ grade }) : say.run.shared.oldTitle,
    `${endingWords(run)}: ${say.run.shared.score({ score: runScore(run), isPractice: Boolean(run.practice) })}`,
    ...lines,
    kitWords(jobOf(run).kit),
    `${say.run.figures.seed}: ${spacedCode(run.seed)}`,
  ].join('\n');
}

function newsWords(run: RunGame, news?: News): string {
  const place = news?.place ? `${say.run.ending.place({ place: news.place })} ` : '';
  if (news?.openedGrade)
    return `${place}${say.run.ending.gradeOpened({ grade: news.openedGrade })}`;
  if (run.practice) return say.run.ending.wasPractice;
  return run.ownRoute ? `${place}${say.run.ending.wasOld}` : place;
}

export function routeScreen(context: RunNeeds, run: RunGame, news?: News): Screen {
  const [copyItem, shownAt, grade] = [copyItems(context), context.now(), gradeOf(run)];
  const opened = news?.openedGrade;
  return pageScreen(context, () => {
    const again = {
      id: 'new-run',
      label: opened ? say.run.ending.nextGrade({ grade: opened }) : say.run.ending.again,
      note: say.run.ending.key,
    };
    const copy = copyItem({ id: 'copy-route', label: say.run.ending.copy }, routeText(run));
    return {
      name: 'route',
      title: endingWords(run),
      heist: {
        scene: isCleared(run) ? 'escaped' : 'caught',
        floors: buildingOf(run),
        figures: [
          scoreFigure(run),
          [say.run.figures.grade, String(grade ?? '-')],
          [say.run.figures.seed, spacedCode(run.seed)],
        ],
        kit: jobOf(run).kit,
        isAlarmed: false,
        shownAt,
      },
      blocks: [text(newsWords(run, news))],
      items: buttonRow([
        choice(again, () => startRun(context, opened ?? grade ?? undefined)),
        choice('review', () => reviewRun(context, run)),
        { ...copy, note: copy.note === '' ? say.run.ending.copyNote : copy.note },
        link(context, { id: 'high-scores', label: say.run.ending.scores }, () =>
          highScoresScreen(context, run),
        ),
        backItem(context),
      ]),
    };
  });
}
