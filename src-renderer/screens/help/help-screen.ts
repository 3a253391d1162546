import { shallowRef } from 'vue';
import { wrap } from '../../../src-shared/numbers';
import type { GameAction } from '../../../src-shared/play/actions';
import { updateActive } from '../../../src-shared/play/update-active';
import { codeText } from '../../../src-shared/signs';
import { named } from '../choices';
import { cueOf } from '../game-view/event-cues';
import { backItem, link } from '../page/items';
import { text, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import { actionsOf, exampleGame, exampleView, LESSONS } from './example';

const ACTION_EVERY_MS = 260;

/** Plays the example a row at a time. The player turns to the next, so nothing moves on unread. */
export function helpScreen(context: PageNeeds<'desktop' | 'now' | 'present'>): Screen {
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
    context.feedback.announce(`${codeText(lesson.guess)}. ${lesson.words}`);
    playInTurn(actionsOf(lesson));
  }

  const screen = pageScreen(context, () => {
    const index = lessonIndex.value;
    const next = wrap(index + 1, LESSONS.length);
    return {
      name: 'help',
      title: 'How to play',
      example: exampleView(active.value),
      blocks: [text(LESSONS[index]?.words ?? '')],
      items: [
        {
          ...named(next === 0 ? 'watch-again' : 'next'),
          value: `${index + 1}/${LESSONS.length}`,
          choose: () => turnTo(next),
          adjust: (step) => turnTo(index + step),
        },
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
    title: 'Credits',
    emblem: 'book',
    blocks: [
      text(`Codebreaker Cabinet ${context.desktop.version}`, 'accent'),
      text(
        'After Codebreaker, in ZX Spectrum BASIC, author unknown, and GozMind, for the Atari 800XL, by Ryan Collins (2014).',
      ),
      text(
        'Lettering on the cabinet: Barlow by Jeremy Tribby and Michroma by Vernon Adams (SIL OFL).',
      ),
      text(
        'Free software, MIT licence. Not affiliated with the makers of either machine.',
        'quiet',
      ),
    ],
    items: [backItem(context)],
  }));
}
