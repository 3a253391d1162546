// How the dailies stand, in words and figures.
import { evidenceOf, rowsOf, statusOf } from '../../../src-shared/engine/board';
import { hasDaily, isDaily } from '../../../src-shared/games/daily';
import type { DailyGame } from '../../../src-shared/games/game';
import { canBeRated } from '../../../src-shared/games/kinds';
import { range } from '../../../src-shared/numbers';
import { unfinishedGames } from '../../../src-shared/play/play-state';
import type { SavedGame } from '../../../src-shared/play/saved-game';
import { holdsWork } from '../../../src-shared/play/stakes';
import type { DailyStanding, DayResult } from '../../../src-shared/profile/daily-standing';
import { skillOf } from '../../../src-shared/solver/skill';
import type { DailyResultView } from '../../model/board-view';
import { say } from '../../model/say';
import type { Needs } from '../context';
import type { PageNeeds } from '../page/page';
import { thinkingScreen } from '../page/waiting-screens';

/** What the history says of today's daily. Null until it has answered. */
export function todaysStanding({ daily, today }: Needs<'daily' | 'today'>): DailyStanding | null {
  return daily.standing?.day === today() ? daily.standing : null;
}

/** That of a day, in whichever save slot it waits. */
export const unfinishedDaily = ({ play }: Needs<'play'>, day: number): SavedGame | undefined =>
  unfinishedGames(play.state).find(({ game }) => isDaily(game) && game.day === day);

/** Empty while it is not known, and when there is no daily. */
export function dailyProgress(context: Needs<'daily' | 'today' | 'present' | 'play'>): string {
  const standing = todaysStanding(context);
  if (!standing || !hasDaily(context.today())) return '';
  if (!standing.game)
    return holdsWork(unfinishedDaily(context, context.today()))
      ? say.common.underWay
      : say.daily.states.unplayed;
  return standing.game.practice
    ? say.daily.states.practised
    : context.present(standing.game).outcome();
}

/** Until the first move of a launch, a line on the board says that the daily is waiting. */
export function dailyReminder(context: Needs<'daily' | 'play'>): string {
  const { standing } = context.daily;
  if (context.play.state.hasMoved || !standing || !hasDaily(standing.day)) return '';
  return (standing.game ?? unfinishedDaily(context, standing.day)) ? '' : say.daily.reminder;
}

/** Minutes are counted only in the last hour, so that a board left alone is seldom drawn again. */
export function whenNextComes({ minutesLeftToday }: Needs<'minutesLeftToday'>): string {
  const minutes = minutesLeftToday();
  return minutes < 60
    ? say.daily.nextInMinutes({ minutes })
    : say.daily.nextInHours({ hours: Math.round(minutes / 60) });
}

/** Wins in this many guesses or more are counted together. */
const LONG_WIN = 8;

const binOf = ({ won, guesses }: DayResult): number =>
  won ? Math.min(guesses, LONG_WIN) - 1 : LONG_WIN;

export function spreadOf(days: readonly DayResult[], day?: number): DailyResultView['spread'] {
  const bins = [
    ...range(LONG_WIN - 1).map((index) => ({
      label: `${index + 1}`,
      name: say.results.outcomes.won({ guesses: index + 1 }),
    })),
    { label: `${LONG_WIN}+`, name: say.daily.longWin({ guesses: LONG_WIN }) },
    { label: 'X', name: say.results.outcomes.lost },
  ];
  return bins.map((bin, index) => {
    const inBin = days.filter((result) => binOf(result) === index);
    return { ...bin, count: inBin.length, isThisOne: inBin.some((result) => result.day === day) };
  });
}

/** The result without its symbols, to show to those who have yet to play. */
export function shareText({ board, day, practice }: DailyGame, skill?: number): string {
  const rows = rowsOf(board);
  const grid = rows.map(({ exact = 0, near = 0 }) =>
    ('●'.repeat(exact) + '○'.repeat(near)).padEnd(board.rules.pegs, '·'),
  );
  const result = `${statusOf(board) === 'won' ? rows.length : 'X'}/${board.tries}`;
  const rating = skill === undefined ? [] : [say.daily.shared.skill({ skill })];
  const heading = practice
    ? say.daily.shared.practiceHeading({ day, result })
    : say.daily.shared.heading({ day, result });
  return [heading, ...grid, ...rating].join('\n');
}

/** If the game's skill is not known yet, the solver is asked for it first. If that fails, the marks go alone. */
export function copyResult(
  context: PageNeeds<'bridge'>,
  game: DailyGame,
  skill: number | undefined,
  onCopied: () => void,
): void {
  function copy(known?: number): void {
    void context.bridge.request('copy', shareText(game, known));
    onCopied();
  }
  if (skill !== undefined || !canBeRated(game)) copy(skill);
  else
    context.navigation.open(
      thinkingScreen(
        context,
        () => say.choices['copy-result'].label,
        'review',
        evidenceOf(game.board),
        (review) => copy(skillOf(review)),
        () => copy(),
      ),
    );
}
