import { shallowRef } from 'vue';
import type { Answer, Question, Topic } from '../../src-shared/solver/questions';
import { ask } from '../services/solver';
import { useNavigationStore } from '../stores/navigation';
import { backItem } from './items';
import { text, type Page } from './page';
import type { Block } from '../model/view';

/** A quicker answer needs no word of progress. */
const PROGRESS_AFTER_MS = 300;

/** Opens a page that waits for the solver. Leaving it cancels the work. */
export function openThinking<T extends Topic>(
  title: string,
  topic: T,
  question: Question<T>,
  onAnswer: (answer: Answer<T>) => void,
): void {
  const navigation = useNavigationStore();
  const [isSlow, hasFailed, progress] = [shallowRef(false), shallowRef(false), shallowRef(0)];
  const timer = setTimeout(() => (isSlow.value = true), PROGRESS_AFTER_MS);

  const blocks = (): Block[] => {
    if (hasFailed.value) return [text('The coach could not work this one out.', 'alert')];
    const bar = {
      label: 'Done',
      length: progress.value,
      value: `${Math.floor(progress.value * 100)}%`,
    };
    return isSlow.value ? [{ kind: 'bars', caption: 'Thinking...', bars: [bar] }] : [];
  };
  const page = (): Page => ({ screen: 'thinking', title, blocks: blocks(), items: [backItem()] });
  const cancel = ask(topic, question, {
    progress: (share) => (progress.value = Math.max(progress.value, share)),
    fail: () => (hasFailed.value = true),
    answer(answer) {
      navigation.leave(page);
      onAnswer(answer);
    },
  });
  navigation.open(page, () => {
    clearTimeout(timer);
    cancel();
  });
}

/** Opens a page about the solver's answer, once there is one. */
export function openAnswered<T extends Topic>(
  title: string,
  topic: T,
  question: Question<T>,
  build: (answer: Answer<T>) => Omit<Page, 'title'>,
): void {
  openThinking(title, topic, question, (answer) =>
    useNavigationStore().open(() => ({ title, ...build(answer) })),
  );
}
