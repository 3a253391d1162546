// The page on which Records open.
import { computed, shallowRef } from 'vue';
import type { GameRecord } from '../../../src-shared/profile/record';
import type { Block } from '../../model/view';
import type { Context, Mistake } from '../context';
import { courseScreen } from '../course/course-screen';
import { tapeTitle } from '../course/course-words';
import { tapeScreen } from '../course/tape-screen';
import { calendarItem } from '../daily/calendar-screen';
import { gradeInBackground } from '../game-view/grader';
import { column } from '../page/columns';
import { backItem, link, unavailableItem } from '../page/items';
import { text, type Item } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { waitingBlock } from '../page/progress';
import type { Screen } from '../screen';
import { COACH_STUCK, plural } from '../words';
import { practise } from './drill';
import { historyScreen } from './history-screen';
import { trendBlock, weaknessIn } from './progress-words';
import { statisticsScreen } from './statistics-screen';

const NO_GAMES =
  'Finish a game without help, and its skill is charted here, with what you most often miss.';

export function progressScreen(context: Context): Screen {
  const recent = shallowRef<readonly GameRecord[]>();
  const games = computed(() => recent.value?.map(({ game }) => game) ?? []);
  const grader = gradeInBackground(context, () => games.value.toReversed());
  const gradings = computed(() => games.value.flatMap((game) => grader.gradingOf(game) ?? []));
  const weakness = computed(() =>
    grader.isDone() && gradings.value.length > 0 ? weaknessIn(gradings.value) : undefined,
  );
  void context.bridge.request('recentGames', null).then((records) => (recent.value = records));
  void context.course.load();

  function blocks(): Block[] {
    if (!recent.value) return [waitingBlock(context, 'Counting...')];
    if (games.value.length === 0) return [text(NO_GAMES)];
    const chart: Block = {
      kind: 'chart',
      caption: `Skill out of 100, last ${plural(games.value.length, 'unaided game')}`,
      values: games.value.map((game) => grader.gradingOf(game)?.skill ?? null),
    };
    return weakness.value
      ? [chart, trendBlock(gradings.value), text(weakness.value.words)]
      : [
          chart,
          text(
            grader.isDone()
              ? COACH_STUCK
              : `Graded ${gradings.value.length} of ${games.value.length}...`,
          ),
        ];
  }

  /** The latest game's come first. A game gives only its first, since playing on from that shows its code. */
  const mistakes = (): Mistake[] =>
    (recent.value ?? []).toReversed().flatMap((record) => {
      const [miss] = grader.gradingOf(record.game)?.misses ?? [];
      return miss ? [{ record, rowIndex: miss.rowIndex }] : [];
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
      ]),
      ...column(1, [practiceItem(), tapeItem(), backItem(context)]),
    ],
  }));
  return { ...screen, onLeave: grader.stop };
}
