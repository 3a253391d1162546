// The page on which Records open.
import { computed, shallowRef } from 'vue';
import type { ContestStanding } from '../../../src-shared/games/contest-standing';
import { sum } from '../../../src-shared/numbers';
import type { Mistake } from '../../../src-shared/play/play-state';
import type { GameRecord } from '../../../src-shared/profile/record';
import { plural, withCommas } from '../../../src-shared/words';
import type { Block } from '../../model/view';
import type { Context } from '../context';
import { courseScreen } from '../course/course-screen';
import { tapeTitle } from '../course/course-words';
import { tapeScreen } from '../course/tape-screen';
import { calendarItem } from '../daily/calendar-screen';
import { talliesScreen } from '../duel/duel-review';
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
import { historyScreen } from './history-screen';
import { trendBlock, weaknessIn } from './progress-words';
import { statisticsScreen } from './statistics-screen';

const NO_GAMES =
  'Finish a game without help, and its skill is charted here, with what you most often miss.';

const tile = (label: string, value = ''): Partial<Item> => ({ value, cells: [label, value] });

const runsNote = (standing?: ContestStanding): string =>
  standing?.runs.played
    ? `Your best run scored ${withCommas(standing.runs.best)}.`
    : 'The ten best runs.';

const duelsPlayed = ({ tallies }: ContestStanding): number =>
  sum(tallies.map(({ wins, draws }) => sum(wins) + draws));

export function progressScreen(context: Context): Screen {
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
    if (boards.value.length === 0) return [text(NO_GAMES)];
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
    const label = 'Practise my mistakes';
    return found.length > 0
      ? {
          label,
          note: `${plural(found.length, 'position')} from your own games.`,
          choose: () => practise(context, found),
        }
      : unavailableItem(context, label, 'You have none to practise.');
  }

  function tapeItem(): Item {
    const tape = weakness.value?.tape;
    return tape
      ? link(
          context,
          tapeTitle(context, tape),
          () => tapeScreen(context, tape),
          'It teaches what you missed most.',
        )
      : link(context, 'Course', courseScreen, 'It teaches every technique.');
  }

  const screen = pageScreen(context, () => ({
    name: recent.value ? 'statistics' : 'thinking',
    title: 'Records',
    emblem: 'cup',
    blocks: blocks(),
    items: [
      ...column(0, [
        link(context, 'Statistics', statisticsScreen, 'Wins, streaks and times.'),
        link(context, 'History', historyScreen, 'Every game, to review or retry.'),
        calendarItem(context),
        {
          ...link(context, 'High scores', highScoresScreen, runsNote(contests.value)),
          ...tile('High scores', contests.value && plural(contests.value.runs.played, 'run')),
        },
      ]),
      ...column(1, [
        practiceItem(),
        tapeItem(),
        {
          ...link(context, 'Duels', talliesScreen, 'Who has beaten whom.'),
          ...tile('Duels', contests.value && `${withCommas(duelsPlayed(contests.value))} played`),
        },
        backItem(context),
      ]),
    ],
  }));
  return { ...screen, questions: grader.questions };
}
