import type { FileTask } from '../../../src-shared/bridge';
import type { Block } from '../../model/view';
import type { Needs } from '../context';
import { text } from './page';

const CAPTIONS: Record<FileTask, string> = {
  'reading-history': 'Reading the history...',
  'writing-file': 'Writing the file...',
  'reading-backup': 'Checking the backup...',
  'writing-history': 'Adding its games...',
};

export function progressBar(caption: string, share: number): Block {
  const bar = { label: 'Done', length: share, value: `${Math.floor(share * 100)}%` };
  return { kind: 'bars', caption, bars: [bar] };
}

/** What a page shows while it waits for the main process: how far that has got, or else these words. */
export function waitingBlock({ desktop: { progress } }: Needs<'desktop'>, words: string): Block {
  return progress ? progressBar(CAPTIONS[progress.task], progress.share) : text(words);
}
