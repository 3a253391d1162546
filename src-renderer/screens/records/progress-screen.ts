// The page on which Records open.
import { computed, shallowRef } from 'vue';
import {
  isAboutAsking,
  TAPES,
  tapeTeaching,
  type NumberedTape,
} from '../../../src-shared/course/levels';
import type { ContestStanding } from '../../../src-shared/games/contest-standing';
import { sum } from '../../../src-shared/numbers';
import type { Mistake } from '../../../src-shared/play/play-state';
import {
  GAMES_FOR_A_TREND,
  meanOf,
  mostMissed,
  trendOf,
} from '../../../src-shared/profile/progress';
import type { GameRecord } from '../../../src-shared/profile/record';
import { TECHNIQUE_NAMES } from '../../../src-shared/reasoning/technique';
import type { Grading } from '../../../src-shared/solver/grading';
import { plural } from '../../../src-shared/words';
import type { Block } from '../../model/view';
import { named } from '../choices';
import type { Context } from '../context';
import { courseScreen } from '../course/course-screen';
import { tapeTitle } from '../course/course-words';
import { tapeScreen } from '../course/tape-screen';
import { calendarItem } from '../daily/calendar-screen';
import { talliesScreen } from './tallies-screen';
import { graderOf } from '../game-view/grader';
import { column } from '../page/columns';
import { backItem, link, unavailableItem } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { waitingBlock } from '../page/waiting-screens';
import { highScoresScreen } from '../run/high-scores-screen';
import type { Item, Screen } from '../screen';
import { practise } from '../starting/next-game';
import { COACH_STUCK } from '../words';
import { historyScreen, whyNoGames } from './history-screen';
import { statisticsScreen } from './statistics-screen';

function trendBlock(gradings: readonly Grading[]): Block {
  const skills = gradings.map(({ skill }) => skill);
  const trend = trendOf(skills);
  const mean = Math.round(meanOf(skills));
  if (!trend)
    return text(
      `Mean ${mean}. A trend needs ${plural(GAMES_FOR_A_TREND - skills.length, 'more game')}.`,
    );
  const change = `from ${trend.before} to ${trend.now}.`;
  if (trend.direction === 'steady') return text(`Steady, at about ${mean}.`);
  return trend.direction === 'rising'
    ? text(`Rising, ${change}`, 'good')
    : text(`Falling, ${change}`, 'accent');
}

export interface Weakness {
  readonly words: string;
  /** The tape that teaches it. */
  readonly tape?: NumberedTape;
}

/** A player who misses no deduction may still ask weak questions. */
function weaknessIn(gradings: readonly Grading[]): Weakness {
  const missed = mostMissed(gradings);
  if (missed)
    return {
      words: `Most missed: "${TECHNIQUE_NAMES[missed.technique]}", ${missed.times === 1 ? 'once' : `${missed.times} times`}.`,
      tape: tapeTeaching(missed.technique),
    };
  const weakQuestions = sum(gradings.map((grading) => grading.weakQuestions));
  return weakQuestions > 0
    ? {
        words: `Nothing missed. ${plural(weakQuestions, 'weak question')}.`,
        tape: TAPES.find(isAboutAsking),
      }
    : { words: 'You missed no deduction.' };
}

const NO_GAMES =
  'Finish a game without help, and its skill is charted here, with what you most often miss.';

const withCount = (item: Item, value = ''): Item => ({
  ...item,
  value,
  cells: [item.label, value],
});

const duelsPlayed = ({ tallies }: ContestStanding): number =>
  sum(tallies.map(({ wins, draws }) => sum(wins) + draws));

export function progressScreen(context: Context): Screen {
  const noGames = whyNoGames(context, NO_GAMES);
  const recent = shallowRef<readonly GameRecord[]>();
  const contests = shallowRef<ContestStanding>();
  const boards = computed(() => recent.value?.map(({ game }) => game.board) ?? []);
  const grader = graderOf(context, () => boards.value.toReversed());
  const gradings = computed(() => boards.value.flatMap((board) => grader.gradingOf(board) ?? []));
  const weakness = computed(() =>
    grader.isDone() && gradings.value.length > 0 ? weaknessIn(gradings.value) : undefined,
  );
  void context.bridge.request('recentGames', null).then((records) => (recent.value = records));
  void context.bridge.request('contestStanding', null).then((known) => (contests.value = known));
  void context.course.load();

  function blocks(): Block[] {
    if (!recent.value) return [waitingBlock(context, 'Counting...')];
    if (boards.value.length === 0) return [text(noGames)];
    const chart: Block = {
      kind: 'chart',
      caption: `Skill out of 100, last ${plural(boards.value.length, 'unaided game')}`,
      values: boards.value.map((board) => grader.gradingOf(board)?.skill ?? null),
    };
    return weakness.value
      ? [chart, trendBlock(gradings.value), text(weakness.value.words)]
      : [
          chart,
          text(
            grader.isDone()
              ? COACH_STUCK
              : `Graded ${gradings.value.length} of ${boards.value.length}...`,
          ),
        ];
  }

  /** The latest game's come first. A game gives only its first, since playing on from that shows its code. */
  const mistakes = (): Mistake[] =>
    boards.value.toReversed().flatMap((board) => {
      const [miss] = grader.gradingOf(board)?.misses ?? [];
      return miss ? [{ board, rowIndex: miss.rowIndex }] : [];
    });

  function practiceItem(): Item {
    const found = mistakes();
    return found.length > 0
      ? {
          ...named('practise-mistakes'),
          note: `${plural(found.length, 'position')} from your own games.`,
          choose: () => practise(context, found),
        }
      : unavailableItem(context, 'practise-mistakes', 'You have none to practise.');
  }

  function tapeItem(): Item {
    const tape = weakness.value?.tape;
    if (!tape)
      return link(
        context,
        { id: 'course', label: 'Course', note: 'It teaches every technique.' },
        courseScreen,
      );
    const name = {
      id: 'tape',
      label: tapeTitle(context, tape),
      note: 'It teaches what you missed most.',
    };
    return link(context, name, () => tapeScreen(context, tape));
  }

  const screen = pageScreen(context, () => ({
    name: recent.value ? 'statistics' : 'thinking',
    title: 'Records',
    emblem: 'cup',
    blocks: blocks(),
    items: [
      ...column(0, [
        link(context, 'statistics', statisticsScreen),
        link(context, 'history', historyScreen),
        calendarItem(context),
        withCount(
          link(context, 'high-scores', highScoresScreen),
          contests.value && plural(contests.value.runsPlayed, 'run'),
        ),
      ]),
      ...column(1, [
        practiceItem(),
        tapeItem(),
        withCount(
          link(context, 'tallies', talliesScreen),
          contests.value && plural(duelsPlayed(contests.value), 'duel'),
        ),
        backItem(context),
      ]),
    ],
  }));
  return { ...screen, questions: grader.questions };
}
