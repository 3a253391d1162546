import { shallowRef } from 'vue';
import { newBoard } from '../../../src-shared/engine/board';
import type { Code } from '../../../src-shared/engine/code';
import { CLASSIC_RULES } from '../../../src-shared/engine/rules';
import type { Catalogue } from '../../../src-shared/languages/catalogue';
import { wrap } from '../../../src-shared/numbers';
import type { GameAction } from '../../../src-shared/play/actions';
import type { ActiveGame } from '../../../src-shared/play/active-game';
import { updateActive } from '../../../src-shared/play/update-active';
import { codeText, withSigns } from '../../../src-shared/signs';
import type { BoardView } from '../../model/board-view';
import { say } from '../../model/say';
import { named } from '../choices';
import { coachScreen } from '../coach/coach-screen';
import { cueOf } from '../game-view/event-cues';
import { onShow, plainBoardView } from '../game-view/plain-board-view';
import { backItem, link } from '../page/items';
import { text, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';

const SECRET = [2, 5, 1, 4];

interface Lesson {
  readonly id: keyof Catalogue['home']['help']['lessons'];
  readonly guess: Code;
}

const LESSONS: readonly Lesson[] = [
  { id: 'noMarks', guess: [3, 3, 6, 6] },
  { id: 'exact', guess: [2, 3, 3, 3] },
  { id: 'near', guess: [3, 3, 3, 5] },
  { id: 'order', guess: [5, 2, 6, 4] },
  { id: 'win', guess: SECRET },
];

const wordsOf = ({ id }: Lesson): string =>
  withSigns(
    id === 'win'
      ? say.home.help.lessons.win({ count: CLASSIC_RULES.tries })
      : say.home.help.lessons[id],
  );

const actionsOf = ({ guess }: Lesson): GameAction[] => [
  ...guess.map((symbol): GameAction => ({ kind: 'type', symbol })),
  { kind: 'submit' },
];

/** The example's board, with its secret on show. */
const exampleView = (active: ActiveGame): BoardView => ({
  ...plainBoardView(active),
  secret: SECRET,
  hasCovers: false,
  showsRules: true,
});

const exampleGame = (): ActiveGame =>
  onShow(newBoard(CLASSIC_RULES, { kind: 'secret', secret: SECRET }));

const ACTION_EVERY_MS = 260;

/** Plays the example a row at a time. The player turns to the next, so nothing moves on unread. */
export function helpScreen(context: PageNeeds<'desktop' | 'now' | 'present' | 'play'>): Screen {
  const active = shallowRef(exampleGame());
  const lessonIndex = shallowRef(0);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function playInTurn([action, ...rest]: readonly GameAction[]): void {
    clearTimeout(timer);
    if (!action) return;
    timer = setTimeout(() => {
      const { state, events } = updateActive(active.value, action, context.now());
      active.value = state;
      for (const cue of events.map((event) => cueOf(context, event)))
        if (cue) context.feedback.sound(cue);
      playInTurn(rest);
    }, ACTION_EVERY_MS);
  }

  function turnTo(index: number): void {
    const lesson = LESSONS[index];
    if (!lesson) return;
    const earlier = LESSONS.slice(0, index).flatMap(actionsOf);
    active.value = earlier.reduce(
      (before, action) => updateActive(before, action, context.now()).state,
      exampleGame(),
    );
    lessonIndex.value = index;
    context.feedback.announce(`${codeText(lesson.guess)}. ${wordsOf(lesson)}`);
    playInTurn(actionsOf(lesson));
  }

  const screen = pageScreen(context, () => {
    const index = lessonIndex.value;
    const lesson = LESSONS[index];
    const next = wrap(index + 1, LESSONS.length);
    return {
      name: 'help',
      title: say.home.help.title,
      example: exampleView(active.value),
      blocks: [text(lesson ? wordsOf(lesson) : '')],
      items: [
        {
          ...named(next === 0 ? 'watch-again' : 'next'),
          value: `${index + 1}/${LESSONS.length}`,
          choose: () => turnTo(next),
          adjust: (step) => turnTo(index + step),
        },
        link(context, 'coach', coachScreen),
        link(context, 'credits', creditsScreen),
        backItem(context),
      ],
    };
  });
  turnTo(0);
  return { ...screen, onLeave: () => clearTimeout(timer) };
}

export function creditsScreen(context: PageNeeds<'desktop'>): Screen {
  return pageScreen(context, () => ({
    name: 'credits',
    title: say.home.credits.title,
    emblem: 'book',
    blocks: [
      text(`Codebreaker Cabinet ${context.desktop.version}`, 'accent'),
      text(say.home.credits.originals),
      text(say.home.credits.fonts),
      text(say.home.credits.translation),
      text(say.home.credits.licence, 'quiet'),
    ],
    items: [backItem(context)],
  }));
}
