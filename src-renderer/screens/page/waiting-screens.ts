// What a page shows while it waits for the solver or for the main process.
import { shallowRef } from 'vue';
import type { FileTask } from '../../../src-shared/bridge';
import type { ContestStanding } from '../../../src-shared/games/contest-standing';
import {
  asking,
  type Answer,
  type Question,
  type Topic,
} from '../../../src-shared/solver/questions';
import type { Block } from '../../model/view';
import type { Needs } from '../context';
import type { Screen } from '../screen';
import { COACH_STUCK } from '../words';
import { backItem } from './items';
import { text, type Page, type PageNeeds } from './page';
import { pageScreen } from './page-screen';

const CAPTIONS: Record<FileTask, string> = {
  'reading-history': 'Reading the history...',
  'writing-file': 'Writing the file...',
  'reading-backup': 'Checking the backup...',
  'writing-history': 'Adding its games...',
};

function progressBar(caption: string, share: number): Block {
  const bar = { label: 'Done', length: share, value: `${Math.floor(share * 100)}%` };
  return { kind: 'bars', caption, bars: [bar] };
}

/** How far the main process has got, or else these words. */
export function waitingBlock({ desktop: { progress } }: Needs<'desktop'>, words: string): Block {
  return progress ? progressBar(CAPTIONS[progress.task], progress.share) : text(words);
}

const waitingPage = (context: PageNeeds, title: string, blocks: () => Block[]): Screen =>
  pageScreen(context, () => ({
    name: 'thinking',
    title,
    blocks: blocks(),
    items: [backItem(context)],
  }));

/** Waits for the main process, and closes when it replies. Leaving it sooner drops the reply. */
export function waitingScreen<T>(
  context: PageNeeds<'desktop'>,
  title: string,
  reply: Promise<T>,
  onReply: (value: T) => void,
): Screen {
  let isOpen = true;
  const page = waitingPage(context, title, () => [waitingBlock(context, '')]);
  const screen = { ...page, onLeave: () => (isOpen = false) };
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
  title: string,
  onStanding: (standing: ContestStanding) => void,
): Screen =>
  waitingScreen(context, title, context.bridge.request('contestStanding', null), onStanding);

/** A quicker answer needs no word of progress. */
const PROGRESS_AFTER_MS = 300;

/**
 * Waits for the solver, and closes when it answers. Leaving it sooner cancels the work.
 * If the solver fails it says so, unless there is a way to go on without the answer.
 */
export function thinkingScreen<T extends Topic>(
  context: PageNeeds,
  title: string,
  topic: T,
  question: Question<T>,
  onAnswer: (answer: Answer<T>) => void,
  goOnWithout?: () => void,
): Screen {
  const isSlow = shallowRef(false);
  const hasFailed = shallowRef(false);
  const progress = shallowRef(0);
  const timer = setTimeout(() => (isSlow.value = true), PROGRESS_AFTER_MS);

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

  function blocks(): Block[] {
    if (hasFailed.value) return [text(COACH_STUCK, 'alert')];
    return isSlow.value ? [progressBar('Thinking...', progress.value)] : [];
  }

  const screen: Screen = {
    ...waitingPage(context, title, blocks),
    questions: () => [asked],
    onLeave: () => clearTimeout(timer),
  };
  return screen;
}

/** Waits for the solver, and then gives way to a page about its answer. */
export function answeredScreen<T extends Topic>(
  context: PageNeeds,
  title: string,
  topic: T,
  question: Question<T>,
  build: (answer: Answer<T>) => Omit<Page, 'title'>,
): Screen {
  return thinkingScreen(context, title, topic, question, (answer) =>
    context.navigation.open(pageScreen(context, () => ({ title, ...build(answer) }))),
  );
}
