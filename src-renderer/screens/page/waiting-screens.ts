// What a page shows while it waits for the solver or for the main process.
import { shallowRef } from 'vue';
import type { ContestStanding } from '../../../src-shared/games/contest-standing';
import {
  asking,
  type Answer,
  type Question,
  type Topic,
} from '../../../src-shared/solver/questions';
import { say } from '../../model/say';
import type { Block } from '../../model/view';
import type { Needs } from '../context';
import type { Screen } from '../screen';
import { backItem } from './items';
import { text, type Page, type PageNeeds } from './page';
import { pageScreen } from './page-screen';

function progressBar(caption: string, share: number): Block {
  // Rounded down, so that it never says 100% too soon.
  const value = say.format.percent(Math.floor(share * 100) / 100);
  const bar = { label: say.pages.done, length: share, value };
  return { kind: 'bars', caption, bars: [bar] };
}

/** How far the main process has got, or else these words. */
export function waitingBlock({ desktop: { progress } }: Needs<'desktop'>, words: string): Block {
  return progress ? progressBar(say.pages.fileTasks[progress.task], progress.share) : text(words);
}

/** A shorter wait is not shown. */
const SHOWN_AFTER_MS = 300;

function waitingPage(
  context: PageNeeds,
  page: () => Pick<Page, 'title' | 'theme' | 'blocks'>,
): Screen {
  const isFleeting = shallowRef(true);
  const timer = setTimeout(() => (isFleeting.value = false), SHOWN_AFTER_MS);
  const screen = pageScreen(context, () => ({
    ...page(),
    name: 'thinking',
    isFleeting: isFleeting.value,
    items: [backItem(context)],
  }));
  return { ...screen, onLeave: () => clearTimeout(timer) };
}

/** Waits for the main process, and closes when it replies. Leaving it sooner drops the reply. */
export function waitingScreen<T>(
  context: PageNeeds<'desktop'>,
  title: () => string,
  reply: Promise<T>,
  onReply: (value: T) => void,
): Screen {
  let isOpen = true;
  const page = waitingPage(context, () => ({
    title: title(),
    theme: 'records',
    blocks: [waitingBlock(context, say.pages.looking)],
  }));
  function onLeave(): void {
    isOpen = false;
    page.onLeave?.();
  }
  const screen = { ...page, onLeave };
  void reply.then((value) => {
    if (!isOpen) return;
    context.navigation.leave(screen);
    onReply(value);
  });
  return screen;
}

/** Waits for the high scores and the tallies. */
export const standingScreen = (
  context: PageNeeds<'bridge' | 'desktop'>,
  title: () => string,
  onStanding: (standing: ContestStanding) => void,
): Screen =>
  waitingScreen(context, title, context.bridge.request('contestStanding', null), onStanding);

/**
 * Waits for the solver, and closes when it answers. Leaving it sooner cancels the work.
 * If the solver fails it says so, unless there is a way to go on without the answer.
 */
export function thinkingScreen<T extends Topic>(
  context: PageNeeds,
  title: () => string,
  topic: T,
  question: Question<T>,
  onAnswer: (answer: Answer<T>) => void,
  goOnWithout?: () => void,
): Screen {
  const hasFailed = shallowRef(false);
  const progress = shallowRef(0);

  const asked = asking(topic, question, {
    progressed: (share) => void (progress.value = Math.max(progress.value, share)),
    failed() {
      hasFailed.value = true;
      if (!goOnWithout) return;
      context.navigation.leave(screen);
      goOnWithout();
    },
    answered(answer) {
      context.navigation.leave(screen);
      onAnswer(answer);
    },
  });

  const block = (): Block =>
    hasFailed.value
      ? text(say.common.coachIsStuck, 'alert')
      : progressBar(say.common.thinking, progress.value);

  const screen: Screen = {
    ...waitingPage(context, () => ({ title: title(), blocks: [block()] })),
    questions: () => [asked],
  };
  return screen;
}

/** Waits for the solver, and then gives way to a page about its answer. */
export function answeredScreen<T extends Topic>(
  context: PageNeeds,
  title: () => string,
  topic: T,
  question: Question<T>,
  build: (answer: Answer<T>) => Omit<Page, 'title'>,
): Screen {
  return thinkingScreen(context, title, topic, question, (answer) =>
    context.navigation.open(pageScreen(context, () => ({ title: title(), ...build(answer) }))),
  );
}
