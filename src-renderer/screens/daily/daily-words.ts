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
    return holdsWork(unfinishedDaily(context, context.today())) ? say.common.underWay : 'Unplayed';
  return standing.game.practice ? 'Practised' : context.present(standing.game).outcome();
}

/** Until the first move of a launch, a line on the board says that the daily is waiting. */
export function dailyReminder(context: Needs<'daily' | 'play'>): string {
  const { standing } = context.daily;
  if (context.play.state.hasMoved || !standing || !hasDaily(standing.day)) return '';
  return (standing.game ?? unfinishedDaily(context, standing.day))
    ? ''
    : "Today's daily is unplayed.";
}

/** Minutes are counted only in the last hour, so that a board left alone is seldom drawn again. */
export function untilMidnight({ minutesLeftToday }: Needs<'minutesLeftToday'>): string {
  const minutes = minutesLeftToday();
  return minutes < 60 ? `in ${minutes} min` : `in ${Math.round(minutes / 60)} h`;
}

/** Wins in this many guesses or more are counted together. */
const LONG_WIN = 8;

const binOf = ({ won, guesses }: DayResult): number =>
  won ? Math.min(guesses, LONG_WIN) - 1 : LONG_WIN;

export function spreadOf(days: readonly DayResult[], day?: number): DailyResultView['spread'] {
  const bins = [
    ...range(LONG_WIN - 1).map((index) => ({ label: `${index + 1}`, name: `Won in ${index + 1}` })),
    { label: `${LONG_WIN}+`, name: `Won in ${LONG_WIN} or more` },
    { label: 'X', name: 'Lost' },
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
  const rating = skill === undefined ? [] : [`Skill ${skill}`];
  const heading = `Codebreaker Cabinet daily ${day} ${result}${practice ? ' (practice)' : ''}`;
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
        () => 'Copy the result',
        'review',
        evidenceOf(game.board),
        (review) => copy(skillOf(review)),
        () => copy(),
      ),
    );
}
