// The shelf of tapes.
import { LEVELS, levelsOn, TAPES, type NumberedTape } from '../../../src-shared/course/levels';
import {
  isFinished,
  isTapeOpen,
  LEVELS_TO_OPEN_NEXT,
  starsOn,
} from '../../../src-shared/course/standing';
import { MODE_LOOKS } from '../../model/mode-looks';
import { say } from '../../model/say';
import { cardsOfHeight, column } from '../page/columns';
import { backItem, link, unavailableItem } from '../page/items';
import { pageScreen } from '../page/page-screen';
import type { Item, Screen } from '../screen';
import { levelWords, mediumOf, starCount } from './course-words';
import { levelUnderWay } from './enter-level';
import { levelToGoOnWith, openLevel } from './open-level';
import { tapeScreen, type CourseNeeds } from './tape-screen';

const TAPES_IN_A_COLUMN = 4;
/** In rows of text. */
const CARD_HEIGHT = 3;

function tapeItem(context: CourseNeeds, tape: NumberedTape): Item {
  const standing = context.course.standing ?? {};
  const medium = mediumOf(context);
  const name = {
    id: `tape-${tape.number}`,
    label: `${tape.number} ${say.tapes[tape.id].name}`,
    note: say.tapes[tape.id].idea,
  };
  if (isTapeOpen(standing, tape))
    return {
      ...link(context, name, () => tapeScreen(context, tape)),
      emblem: isFinished(standing, tape) ? 'cup' : medium.emblem,
      value: starCount(standing, levelsOn(tape)),
      tone: isFinished(standing, tape) ? 'good' : 'accent',
    };
  const note = say.course.media[medium.id].needs({
    count: LEVELS_TO_OPEN_NEXT,
    number: tape.number - 1,
  });
  return {
    ...unavailableItem(context, name, note),
    emblem: 'padlock',
    value: say.course.locked,
  };
}

function goOnItems(context: CourseNeeds): Item[] {
  const standing = context.course.standing ?? {};
  const level = levelToGoOnWith(context);
  if (!level) return [];
  const hasBegun = starsOn(standing, LEVELS) > 0 || levelUnderWay(context) !== undefined;
  const label = hasBegun
    ? say.course.continue({ level: level.id })
    : say.course.begin({ level: level.id });
  return [
    {
      id: 'go-on-course',
      label,
      value: levelWords(level).name,
      emblem: 'cap',
      choose: () => openLevel(context, level),
    },
  ];
}

export function courseScreen(context: CourseNeeds): Screen {
  const { emblem } = MODE_LOOKS.course;
  void context.course.load();
  const screen = pageScreen(context, () => {
    const tapes = TAPES.map((tape) => tapeItem(context, tape));
    const heightOf = cardsOfHeight(CARD_HEIGHT);
    return {
      name: 'course',
      title: say.modes.byId.course.name,
      emblem,
      items: [
        ...column(0, tapes.slice(0, TAPES_IN_A_COLUMN), heightOf),
        ...column(
          1,
          [...tapes.slice(TAPES_IN_A_COLUMN), ...goOnItems(context), backItem(context)],
          heightOf,
        ),
      ],
    };
  });
  screen.select(TAPES.length);
  return screen;
}
