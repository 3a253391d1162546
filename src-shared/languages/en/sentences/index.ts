// What the coach says. `reasoning/sentence.ts` tells what each sentence is given.
import type { SentenceFacts, Wording } from '../../../reasoning/sentence';
import { advice } from './advice';
import { breaks } from './breaks';
import { facts } from './facts';
import { grounds } from './grounds';
import { locked } from './locked';

export const sentences: Wording<SentenceFacts> = {
  ...facts,
  ...grounds,
  ...breaks,
  ...advice,
  ...locked,
};
