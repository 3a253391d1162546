// One tape: its example, its eight levels and its prize.
import {
  levelsOn,
  tapeAfter,
  type Level,
  type NumberedTape,
} from '../../../src-shared/course/levels';
import {
  isFinished,
  isTapeOpen,
  LEVELS_TO_OPEN_NEXT,
  passesOn,
} from '../../../src-shared/course/standing';
import type { Task } from '../../../src-shared/course/tape';
import type { Emblem } from '../../../src-shared/emblems';
import { say } from '../../model/say';
import { starsText } from '../../model/text';
import type { Needs } from '../context';
import { cardsOfHeight, column } from '../page/columns';
import { backItem, choice, link, unavailableItem } from '../page/items';
import { text } from '../page/page';
import { pageScreen, posterScreen } from '../page/page-screen';
import type { Item, Screen } from '../screen';
import type { StartNeeds } from '../starting/offer-game';
import { levelWords, mediumOf, starCount, tapeTitle } from './course-words';
import { levelUnderWay } from './enter-level';
import { exampleScreen } from './example-screen';
import { openLevel } from './open-level';

export type CourseNeeds = StartNeeds & Needs<'now'>;

const TASK_EMBLEMS: Record<Task, Emblem> = {
  learn: 'cap',
  strike: 'pencil',
  find: 'lens',
  ask: 'query',
  par: 'devil',
};

const LEVELS_IN_A_COLUMN = 4;
/** In rows of text. */
const CARD_HEIGHT = 3;

function levelItem(context: CourseNeeds, level: Level): Item {
  const stars = context.course.standing?.[level.id]?.stars ?? 0;
  return {
    id: `level-${level.id}`,
    label: levelWords(level).name,
    note: say.course.tasks[level.task],
    emblem: TASK_EMBLEMS[level.task],
    value: `${level.id} ${levelUnderWay(context) === level.id ? say.common.underWay : starsText(stars)}`,
    tone: stars > 0 ? 'good' : 'plain',
    choose: () => openLevel(context, level),
  };
}

function prizeItem(context: CourseNeeds, tape: NumberedTape): Item {
  if (isFinished(context.course.standing ?? {}, tape))
    return link(context, 'prize', () => prizeScreen(context, tape));
  return unavailableItem(context, 'locked-prize', say.course.prize.locked);
}

function standingWords(context: CourseNeeds, tape: NumberedTape): string {
  const standing = context.course.standing ?? {};
  const next = tapeAfter(tape);
  const wanted = LEVELS_TO_OPEN_NEXT - passesOn(standing, tape);
  return next && !isTapeOpen(standing, next) && wanted < LEVELS_TO_OPEN_NEXT
    ? say.course.media[mediumOf(context).id].needsMore({ count: wanted, number: next.number })
    : say.tapes[tape.id].idea;
}

export function tapeScreen(context: CourseNeeds, tape: NumberedTape): Screen {
  const levels = levelsOn(tape);
  const screen = pageScreen(context, () => {
    const items = levels.map((level) => levelItem(context, level));
    const example = {
      ...link(context, 'worked-example', () => exampleScreen(context, tape)),
      note: say.tapes[tape.id].idea,
    };
    const heightOf = cardsOfHeight(CARD_HEIGHT);
    return {
      name: 'tape',
      title: tapeTitle(context, tape),
      emblem: mediumOf(context).emblem,
      blocks: [text(standingWords(context, tape))],
      items: [
        ...column(0, [example, ...items.slice(0, LEVELS_IN_A_COLUMN)], heightOf),
        ...column(
          1,
          [prizeItem(context, tape), ...items.slice(LEVELS_IN_A_COLUMN), backItem(context)],
          heightOf,
        ),
      ],
    };
  });
  const next = levels.find(({ id }) => !context.course.standing?.[id]);
  screen.select(`level-${next?.id ?? ''}`);
  return screen;
}

/** A finished tape's loading picture and tune. */
export function prizeScreen(context: CourseNeeds, tape: NumberedTape, onward?: () => Item): Screen {
  return posterScreen(context, tape.number, (load) => ({
    name: 'prize',
    title: tapeTitle(context, tape),
    blocks: [
      text(
        say.course.prize.caption({
          tally: starCount(context.course.standing ?? {}, levelsOn(tape)),
        }),
      ),
    ],
    items: [...(onward ? [onward()] : []), choice('load-again', load), backItem(context)],
  }));
}
