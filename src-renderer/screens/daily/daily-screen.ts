import { shallowRef } from 'vue';
import { hasDaily } from '../../../src-shared/games/daily';
import type { DailyGame } from '../../../src-shared/games/game';
import { MODE_LOOKS } from '../../model/mode-looks';
import { say } from '../../model/say';
import type { Block } from '../../model/view';
import { named } from '../choices';
import type { Needs } from '../context';
import { graderOf, ratedBoards } from '../game-view/grader';
import { backItem, choice } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Item, Screen } from '../screen';
import { resumeItem, type StartNeeds } from '../starting/offer-game';
import { calendarItem } from './calendar-screen';
import {
  copyResult,
  dailyProgress,
  todaysStanding,
  unfinishedDaily,
  whenNextComes,
} from './daily-words';
import { enterDaily, wrongClockPage } from './enter-daily';

export function dailyScreen(context: StartNeeds & Needs<'gradings' | 'minutesLeftToday'>): Screen {
  const { daily } = context;
  const finishedGames = (): DailyGame[] => [todaysStanding(context)?.game ?? []].flat();
  const grader = graderOf(context, () => finishedGames().flatMap(ratedBoards));
  const copiedId = shallowRef('');
  void daily.refresh();

  const copyItem = (game: DailyGame): Item => ({
    ...named('copy-result'),
    note: copiedId.value === game.id ? say.common.copied : '',
    choose: () =>
      copyResult(context, game, grader.gradingOf(game.board)?.skill, () => {
        copiedId.value = game.id;
        context.feedback.announce(say.common.copied);
      }),
  });

  function blocks(): Block[] {
    const standing = todaysStanding(context);
    const played = standing?.game;
    const figures = [
      [say.daily.today, dailyProgress(context) || '...'],
      [say.daily.streak, standing ? say.daily.days({ count: standing.streak }) : '...'],
      ...(played
        ? [[say.results.facts.skill, grader.skillText(ratedBoards(played))] as const]
        : []),
    ] as const;
    const words = played ? whenNextComes(context) : say.daily.rule;
    return [{ kind: 'figures', figures }, text(words)];
  }

  const screen = pageScreen(context, () => {
    const today = context.today();
    if (!hasDaily(today)) return wrongClockPage(context);
    const yesterdays = unfinishedDaily(context, today - 1);
    return {
      name: 'daily',
      title: say.daily.title({ day: today }),
      emblem: MODE_LOOKS.daily.emblem,
      blocks: blocks(),
      items: [
        choice(
          finishedGames().length > 0 ? 'see-today' : 'play-today',
          () => void enterDaily(context),
        ),
        ...finishedGames().map(copyItem),
        calendarItem(context),
        ...(yesterdays ? [resumeItem(context, 'finish-yesterdays', yesterdays)] : []),
        backItem(context),
      ],
    };
  });
  return { ...screen, questions: grader.questions };
}
