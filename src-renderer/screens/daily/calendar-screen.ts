// Each day won, lost or missed. A past day is played as practice.
import { computed, shallowRef } from 'vue';
import { dailySeed, dayNumber, FIRST_DAILY, hasDaily } from '../../../src-shared/games/daily';
import { deal, defaultSetup } from '../../../src-shared/games/modes';
import { DEFAULT_MODE } from '../../../src-shared/mode-ids';
import { range, wrap } from '../../../src-shared/numbers';
import type { Direction } from '../../../src-shared/profile/settings';
import { STEPS } from '../../model/intent';
import { named } from '../choices';
import { BUTTON_HEIGHT } from '../page/columns';
import { backItem, link } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { ChoosableItem, Item, Screen } from '../screen';
import { offerGame, resume, type StartNeeds } from '../starting/offer-game';
import { todaysStanding, unfinishedDaily } from './daily-words';
import { enterDaily, wrongClockPage } from './enter-daily';

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

export interface CalendarDay {
  /** The daily's number. */
  readonly day: number;
  readonly dayOfMonth: number;
  /** These count from 0. */
  readonly week: number;
  readonly weekday: number;
}

export interface Month {
  readonly name: string;
  readonly year: number;
  readonly days: readonly CalendarDay[];
}

/** In UTC, where no day is longer than another. */
const dateOf = (day: number): Date =>
  new Date(Date.UTC(FIRST_DAILY.year, FIRST_DAILY.month - 1, FIRST_DAILY.day + day - 1));

export function monthOf(day: number): Month {
  const date = dateOf(day);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + 1];
  const first = dayNumber({ year, month, day: 1 });
  const blanks = wrap(dateOf(first).getUTCDay() - 1, WEEKDAYS.length);
  // The day before a month's first is its day 0.
  const length = new Date(Date.UTC(year, month, 0)).getUTCDate();
  return {
    name: date.toLocaleDateString('en-GB', { month: 'long', timeZone: 'UTC' }),
    year,
    days: range(length).map((index) => ({
      day: first + index,
      dayOfMonth: index + 1,
      week: Math.floor((blanks + index) / WEEKDAYS.length),
      weekday: (blanks + index) % WEEKDAYS.length,
    })),
  };
}

const MOST_WEEKS = 6;
const SIGNS = { won: '✓', lost: 'x', missed: '-', open: '▸' };
const KEY = `${SIGNS.won} won   ${SIGNS.lost} lost   ${SIGNS.missed} missed   ${SIGNS.open} to play`;

type DayState = Pick<Item, 'value' | 'tone' | 'note' | 'choose'> & { readonly sign: string };

function practiseDay(context: StartNeeds, day: number): void {
  const dealt = deal(context.randomText(), defaultSetup(DEFAULT_MODE), dailySeed(day), day);
  offerGame(context, { ...dealt, practice: true }, { message: { kind: 'past-daily', day } });
}

/** A daily that can still count is played for real, since practice would give its code away. */
function stateOf(context: StartNeeds, day: number): DayState {
  const today = context.today();
  if (day > today) return { sign: '', value: 'To come', tone: 'faint', note: 'It is yet to come.' };
  const result = todaysStanding(context)?.days.find((each) => each.day === day);
  const begun = day === today - 1 && unfinishedDaily(context, day);
  const open = { sign: SIGNS.open, tone: 'accent' } as const;
  if (begun && !result)
    return {
      ...open,
      value: 'Under way',
      note: 'Finish it.',
      choose: () => resume(context, begun),
    };

  const wasPractised = day === today && todaysStanding(context)?.game?.practice === true;
  const way =
    day === today
      ? {
          note: result || wasPractised ? 'See it.' : 'Play it.',
          choose: () => void enterDaily(context),
        }
      : { note: 'Practise it.', choose: () => practiseDay(context, day) };
  if (result?.won)
    return { ...way, sign: SIGNS.won, value: `Won in ${result.guesses}`, tone: 'good' };
  if (result) return { ...way, sign: SIGNS.lost, value: 'Lost', tone: 'alert' };
  if (wasPractised) return { ...way, sign: '', value: 'Practised', tone: 'quiet' };
  if (day === today) return { ...way, ...open, value: 'Today' };
  // Nobody misses a day before their first.
  return todaysStanding(context)?.days.some((played) => played.day < day)
    ? { ...way, sign: SIGNS.missed, value: 'Missed', tone: 'quiet' }
    : { ...way, sign: '', value: 'Unplayed', tone: 'quiet' };
}

function dayItem(context: StartNeeds, monthName: string, calendarDay: CalendarDay): Item {
  const { day, dayOfMonth, week, weekday } = calendarDay;
  const { sign, note, ...state } = stateOf(context, day);
  return {
    ...state,
    id: `day-${day}`,
    label: `${dayOfMonth} ${monthName}`,
    cells: [String(dayOfMonth), sign],
    note: `Daily ${day}: ${state.choose ? `${state.value ?? ''}. ` : ''}${note ?? ''}`,
    place: { column: weekday, top: week * BUTTON_HEIGHT, height: BUTTON_HEIGHT },
  };
}

/** Up and down go by weeks among the days, and otherwise every move is one step along the list. */
function indexAfter(from: number, direction: Direction, days: number, items: number): number {
  const step = STEPS[direction];
  if (direction === 'left' || direction === 'right' || from >= days)
    return wrap(from + step, items);
  const weekOn = from + step * WEEKDAYS.length;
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
    const { name, year, days } = month.value;
    const first = days[0]?.day ?? 0;
    return {
      name: 'calendar',
      title: `${name} ${year}`,
      emblem: 'calendar',
      blocks: [text(KEY)],
      heads: WEEKDAYS,
      items: [
        ...days.map((day) => dayItem(context, name, day)),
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
