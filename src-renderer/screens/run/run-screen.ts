// The page on which the Run opens.
import { shallowRef } from 'vue';
import type { RunStanding } from '../../../src-shared/games/high-scores';
import {
  awaitsSigning,
  gradeOf,
  isRun,
  jobOf,
  poolLeft,
} from '../../../src-shared/games/run-standing';
import { unbrokenTools } from '../../../src-shared/heist/kit';
import { GRADES } from '../../../src-shared/heist/route';
import { RUN_GRADES, type RunGrade } from '../../../src-shared/heist/seed';
import { unfinishedGames, unfinishedIn } from '../../../src-shared/play/play-state';
import { say } from '../../model/say';
import { entryScreen } from '../game-codes/code-entry-screen';
import { backItem, choice, copyItems, link, picker, unavailableItem } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Item, Screen } from '../screen';
import { resumeItem, type StartNeeds } from '../starting/offer-game';
import { spacedCode } from '../words';
import { buildingOf, EMPTY_BUILDING, gradeFigures, scoreFigure } from './heist-views';
import { highScoresScreen } from './high-scores-screen';
import { startRun, type RunNeeds } from './start-run';

function gradeNote(grade: RunGrade): string {
  const { bossesKeep: less, mostDoors: doors, bonus } = GRADES[grade];
  if (grade === 1) return say.run.start.firstGrade;
  return doors < GRADES[1].mostDoors
    ? say.run.start.gradeWithFewerDoors({ doors, less, bonus })
    : say.run.start.harderGrade({ less, bonus });
}

const seedScreen = (context: StartNeeds): Screen =>
  entryScreen(context, 'seed', () => ({ title: say.run.start.enterSeed, theme: 'run', more: [] }));

function practiceItems(context: StartNeeds): Item[] {
  return unfinishedGames(context.play.state)
    .filter(({ game, saveSlot }) => isRun(game) && saveSlot === 'practice')
    .map((saved) => resumeItem(context, 'go-on-practising', saved));
}

export function runScreen(context: RunNeeds): Screen {
  const [copyItem, shownAt] = [copyItems(context), context.now()];
  const grades = shallowRef<Pick<RunStanding, 'openGrade' | 'nextGrade'>>({
    openGrade: 1,
    nextGrade: 1,
  });
  const picked = shallowRef<RunGrade>();
  void context.bridge
    .request('contestStanding', null)
    .then((standing) => (grades.value = standing));

  function gradeItem(grade: RunGrade): Item {
    const open = RUN_GRADES.filter((each) => each <= grades.value.openGrade);
    if (open.length === 1)
      return { ...unavailableItem(context, 'grade', say.run.start.noOtherGrade), value: '1' };
    return {
      ...picker('grade', open, grade, String, (next) => (picked.value = next)),
      note: gradeNote(grade),
    };
  }

  return pageScreen(context, () => {
    const saved = unfinishedIn(context.play.state, 'run');
    const own = saved && isRun(saved.game) ? saved.game : undefined;
    const seed = own && gradeOf(own) ? spacedCode(own.seed) : '';
    const ownGrade = own && gradeOf(own);
    const { openGrade, nextGrade } = grades.value;
    const grade = picked.value ?? (ownGrade && ownGrade <= openGrade ? ownGrade : nextGrade);
    const onward = own && awaitsSigning(own) ? 'finish-run' : 'go-on-run';
    return {
      name: 'run',
      title: say.modes.byId.run.name,
      heist: {
        scene: 'street',
        floors: own ? buildingOf(own) : EMPTY_BUILDING,
        figures: own
          ? [
              [say.run.figures.guesses, String(poolLeft(own))],
              scoreFigure(own),
              ...gradeFigures(own),
            ]
          : [],
        kit: own ? unbrokenTools(jobOf(own)) : [],
        isAlarmed: false,
        shownAt,
      },
      blocks: saved ? [] : [text(say.run.start.goal)],
      items: [
        ...(saved ? [resumeItem(context, onward, saved)] : []),
        choice('new-run', () => startRun(context, grade)),
        gradeItem(grade),
        ...practiceItems(context),
        link(context, 'high-scores', highScoresScreen),
        link(context, 'enter-seed', seedScreen),
        ...(seed
          ? [copyItem({ id: 'copy-seed', label: say.run.start.copySeed({ seed }) }, seed)]
          : []),
        backItem(context),
      ],
    };
  });
}
