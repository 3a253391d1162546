// What the player has won, as the items of the trophy cabinet.
import { LEVELS } from '../../../src-shared/course/levels';
import { MOST_STARS, starsOn } from '../../../src-shared/course/standing';
import { STRENGTHS } from '../../../src-shared/engine/board';
import { rivalsBeaten, type ContestStanding } from '../../../src-shared/games/contest-standing';
import { sum } from '../../../src-shared/numbers';
import type { Trophy, TrophyView } from '../../model/records-view';
import { say } from '../../model/say';
import type { Context } from '../context';
import { courseScreen } from '../course/course-screen';
import { calendarItem } from '../daily/calendar-screen';
import { todaysStanding } from '../daily/daily-words';
import { link } from '../page/items';
import { highScoresScreen } from '../run/high-scores-screen';
import type { Item } from '../screen';
import type { RecentSkill } from './recent-skill';
import { skillScreen } from './skill-screen';
import { talliesScreen } from './tallies-screen';

export interface Won {
  readonly view: TrophyView;
  readonly item: Item;
}

/** Shown until the history has answered. */
const AWAITED = '...';

type Standing = Pick<TrophyView, 'figure' | 'isWon'> & { readonly note: string };

const NOT_KNOWN: Standing = { figure: AWAITED, isWon: false, note: '' };

function won(trophy: Trophy, way: Item, { figure, isWon, note }: Standing): Won {
  const { label, howToWin } = say.records.trophies[trophy];
  return {
    view: { trophy, figure, isWon, howToWin },
    item: { ...way, label, value: figure ?? howToWin, note },
  };
}

function stars({ course: { standing } }: Context): Standing {
  if (!standing) return NOT_KNOWN;
  const count = starsOn(standing, LEVELS);
  const note = say.records.notes.stars({ count: LEVELS.length * MOST_STARS });
  return { figure: count > 0 ? String(count) : null, isWon: count > 0, note };
}

function streak(context: Context): Standing {
  const standing = todaysStanding(context);
  if (!standing) return NOT_KNOWN;
  const figure = standing.days.length > 0 ? String(standing.streak) : null;
  return { figure, isWon: standing.streak > 0, note: say.records.notes.streak };
}

function bestRun(contests?: ContestStanding): Standing {
  if (!contests) return NOT_KNOWN;
  const { highScores, oldScores, runsPlayed } = contests;
  const own = highScores.find(({ gameId }) => gameId !== null);
  const best = own ?? oldScores[0];
  const note =
    best && !own ? say.records.notes.oldRun : say.records.notes.runs({ count: runsPlayed });
  const figure = best ? say.format.number(best.score) : runsPlayed > 0 ? '-' : null;
  return { figure, isWon: best !== undefined, note };
}

function rivals(contests?: ContestStanding): Standing {
  if (!contests) return NOT_KNOWN;
  const names = rivalsBeaten(contests).map((rival) => say.rivals.names[rival]);
  const duels = sum(contests.tallies.map(({ wins, draws }) => sum(wins) + draws));
  return {
    figure: duels > 0 ? `${names.length}/${STRENGTHS.length}` : null,
    isWon: names.length > 0,
    note:
      names.length > 0
        ? say.records.notes.beaten({ names })
        : say.records.notes.duels({ count: duels }),
  };
}

function skill(recent: RecentSkill): Standing {
  const boards = recent.boards();
  if (!boards) return NOT_KNOWN;
  const figure = boards.length > 0 ? recent.meanText() : null;
  return { figure, isWon: figure !== null, note: say.records.notes.skill };
}

/** Down each of the cabinet's columns in turn. */
export const trophiesOf = (
  context: Context,
  recent: RecentSkill,
  contests?: ContestStanding,
): Won[] => [
  won('stars', link(context, 'course', courseScreen), stars(context)),
  won('streak', calendarItem(context), streak(context)),
  won('run', link(context, 'high-scores', highScoresScreen), bestRun(contests)),
  won('rivals', link(context, 'tallies', talliesScreen), rivals(contests)),
  won(
    'skill',
    link(context, 'skill', () => skillScreen(context, recent)),
    skill(recent),
  ),
];
