// Each day won, lost or missed. A past day is played as practice.
import { computed, shallowRef } from 'vue';
import { dailySeed, dayNumber, hasDaily } from '../../../src-shared/games/daily';
import { deal, defaultSetup } from '../../../src-shared/games/modes';
import { DEFAULT_MODE } from '../../../src-shared/mode-ids';
import { range, wrap } from '../../../src-shared/numbers';
import type { Direction } from '../../../src-shared/profile/settings';
import { STEPS } from '../../model/intent';
import { say } from '../../model/say';
import { named } from '../choices';
import { BUTTON_HEIGHT } from '../page/columns';
import { backItem, link } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { ChoosableItem, Item, Screen } from '../screen';
import { offerGame, resume, type StartNeeds } from '../starting/offer-game';
import { dateOf, dateText } from './daily-dates';
import { todaysStanding, unfinishedDaily } from './daily-words';
import { enterDaily, wrongClockPage } from './enter-daily';

const WEEK = 7;

export interface CalendarDay {
  /** The daily's number. */
  readonly day: number;
  readonly dayOfMonth: number;
  /** These count from 0. */
  readonly week: number;
  readonly weekday: number;
}

export interface Month {
  /** With its year. */
  readonly name: string;
  /** From Monday. */
  readonly weekdays: readonly string[];
  readonly days: readonly CalendarDay[];
}

export function monthOf(day: number): Month {
  const date = dateOf(day);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + 1];
  const first = dayNumber({ year, month, day: 1 });
  const blanks = wrap(dateOf(first).getUTCDay() - 1, WEEK);
  // The day before a month's first is its day 0.
  const length = new Date(Date.UTC(year, month, 0)).getUTCDate();
  return {
    name: dateText(day, { month: 'long', year: 'numeric' }),
    weekdays: range(WEEK).map((index) => dateText(first - blanks + index, { weekday: 'short' })),
    days: range(length).map((index) => ({
      day: first + index,
      dayOfMonth: index + 1,
      week: Math.floor((blanks + index) / WEEK),
      weekday: (blanks + index) % WEEK,
    })),
  };
}

const MOST_WEEKS = 6;
const SIGNS = { won: '✓', lost: 'x', missed: '-', open: '▸' };

type DayState = Pick<Item, 'tone' | 'note' | 'choose'> & {
  readonly sign: string;
  readonly value: string;
};

function practiseDay(context: StartNeeds, day: number): void {
  const dealt = deal(context.randomText(), defaultSetup(DEFAULT_MODE), dailySeed(day), day);
  offerGame(context, { ...dealt, practice: true }, { message: { kind: 'past-daily', day } });
}

/** A daily that can still count is played for real, since practice would give its code away. */
function stateOf(context: StartNeeds, day: number): DayState {
  const today = context.today();
  if (day > today) return { sign: '', value: say.daily.states.toCome, tone: 'faint' };
  const result = todaysStanding(context)?.days.find((each) => each.day === day);
  const begun = day === today - 1 && unfinishedDaily(context, day);
  const open = { sign: SIGNS.open, tone: 'accent' } as const;
  if (begun && !result)
    return {
      ...open,
      value: say.common.underWay,
      note: say.daily.calendar.finish,
      choose: () => resume(context, begun),
    };

  const wasPractised = day === today && todaysStanding(context)?.game?.practice === true;
  const way =
    day === today
      ? {
          note: result || wasPractised ? say.daily.calendar.see : say.daily.calendar.play,
          choose: () => void enterDaily(context),
        }
      : { note: say.daily.calendar.practise, choose: () => practiseDay(context, day) };
  if (result?.won)
    return {
      ...way,
      sign: SIGNS.won,
      value: say.results.outcomes.won({ guesses: result.guesses }),
      tone: 'good',
    };
  if (result) return { ...way, sign: SIGNS.lost, value: say.results.outcomes.lost, tone: 'alert' };
  if (wasPractised) return { ...way, sign: '', value: say.daily.states.practised, tone: 'quiet' };
  if (day === today) return { ...way, ...open, value: say.daily.today };
  // Nobody misses a day before their first.
  return todaysStanding(context)?.days.some((played) => played.day < day)
    ? { ...way, sign: SIGNS.missed, value: say.daily.states.missed, tone: 'quiet' }
    : { ...way, sign: '', value: say.daily.states.unplayed, tone: 'quiet' };
}

function dayItem(context: StartNeeds, calendarDay: CalendarDay): Item {
  const { day, dayOfMonth, week, weekday } = calendarDay;
  const { sign, note = '', ...state } = stateOf(context, day);
  return {
    ...state,
    id: `day-${day}`,
    label: dateText(day, { day: 'numeric', month: 'long' }),
    cells: [String(dayOfMonth), sign],
    note: `${say.daily.title({ day })}: ${state.value}. ${note}`.trimEnd(),
    place: { column: weekday, top: week * BUTTON_HEIGHT, height: BUTTON_HEIGHT },
  };
}

/** Up and down go by weeks among the days, and otherwise every move is one step along the list. */
function indexAfter(from: number, direction: Direction, days: number, items: number): number {
  const step = STEPS[direction];
  if (direction === 'left' || direction === 'right' || from >= days)
    return wrap(from + step, items);
  const weekOn = from + step * WEEK;
  return weekOn < 0 ? items - 1 : Math.min(weekOn, days);
}

function calendarScreen(context: StartNeeds): Screen {
  const dayInSight = shallowRef(context.today());
  const month = computed(() => monthOf(Math.min(dayInSight.value, context.today())));
  void context.daily.refresh();

  /** A month with no daily in it cannot be turned to. */
  function turnItem(id: 'earlier' | 'later', day: number, index: number): Item {
    const place = {
      column: 4 * index,
      span: 3,
      top: MOST_WEEKS * BUTTON_HEIGHT,
      height: BUTTON_HEIGHT,
    };
    if (!hasDaily(day) || day > context.today()) return { ...named(id), place, tone: 'faint' };
    function choose(): void {
      dayInSight.value = day;
      screen.select(id);
    }
    return { ...named(id), place, choose };
  }

  const screen = pageScreen(context, () => {
    if (!hasDaily(context.today())) return wrongClockPage(context);
    const { name, weekdays, days } = month.value;
    const first = days[0]?.day ?? 0;
    return {
      name: 'calendar',
      title: name,
      emblem: 'calendar',
      blocks: [text(say.daily.calendar.key(SIGNS))],
      heads: weekdays,
      items: [
        ...days.map((day) => dayItem(context, day)),
        turnItem('earlier', first - 1, 0),
        turnItem('later', first + days.length, 1),
        backItem(context),
      ],
    };
  });
  screen.select(`day-${context.today()}`);

  return {
    ...screen,
    handle(intent) {
      const view = screen.view();
      if (intent.kind !== 'move' || view.kind !== 'page') {
        screen.handle(intent);
        return;
      }
      screen.select(
        indexAfter(view.selected, intent.direction, month.value.days.length, view.items.length),
      );
      context.feedback.sound({ kind: 'choose' });
    },
  };
}

export const calendarItem = (context: StartNeeds): ChoosableItem =>
  link(context, 'calendar', calendarScreen);
