import { shallowRef } from 'vue';
import type { Answer, Question, Topic } from '../../../src-shared/solver/questions';
import type { Block } from '../../model/view';
import type { Screen } from '../screen';
import { COACH_STUCK } from '../words';
import { backItem } from './items';
import { text, type Page, type PageNeeds } from './page';
import { pageScreen } from './page-screen';
import { progressBar } from './progress';

/** A quicker answer needs no word of progress. */
const PROGRESS_AFTER_MS = 300;

/** Waits for the solver, and closes when it answers. Leaving it sooner cancels the work. */
export function thinkingScreen<T extends Topic>(
  context: PageNeeds<'solver'>,
  title: string,
  topic: T,
  question: Question<T>,
  onAnswer: (answer: Answer<T>) => void,
): Screen {
  const isSlow = shallowRef(false);
  const hasFailed = shallowRef(false);
  const progress = shallowRef(0);
  const timer = setTimeout(() => (isSlow.value = true), PROGRESS_AFTER_MS);
  const cancel = context.solver.ask(topic, question, {
    progress: (share) => (progress.value = Math.max(progress.value, share)),
    fail: () => (hasFailed.value = true),
    answer(answer) {
      context.navigation.leave(screen);
      onAnswer(answer);
    },
  });

  function blocks(): Block[] {
    if (hasFailed.value) return [text(COACH_STUCK, 'alert')];
    return isSlow.value ? [progressBar('Thinking...', progress.value)] : [];
  }

  const screen: Screen = {
    ...pageScreen(context, () => ({
      name: 'thinking',
      title,
      blocks: blocks(),
      items: [backItem(context)],
    })),
    onLeave() {
      clearTimeout(timer);
      cancel();
    },
  };
  return screen;
}

/** Waits for the solver, and then gives way to a page about its answer. */
export function answeredScreen<T extends Topic>(
  context: PageNeeds<'solver'>,
  title: string,
  topic: T,
  question: Question<T>,
  build: (answer: Answer<T>) => Omit<Page, 'title'>,
): Screen {
  return thinkingScreen(context, title, topic, question, (answer) =>
    context.navigation.open(pageScreen(context, () => ({ title, ...build(answer) }))),
  );
}
