// The coach's sentences in English.
import type { Sentence, SentenceFacts, Wording } from '../sentence';
import { ADVICE_WORDS } from './advice-words';
import { BREAK_WORDS } from './break-words';
import { FACT_WORDS } from './fact-words';
import { GROUND_WORDS } from './ground-words';
import { LOCKED_WORDS } from './locked-words';

const WORDS: Wording<SentenceFacts> = {
  ...FACT_WORDS,
  ...GROUND_WORDS,
  ...BREAK_WORDS,
  ...ADVICE_WORDS,
  ...LOCKED_WORDS,
};

export const wordsOf = <Say extends keyof SentenceFacts>(sentence: Sentence<Say>): string =>
  WORDS[sentence.say](sentence);

/** Sentences one after another, as a paragraph. */
export const proseOf = (sentences: readonly Sentence[]): string => sentences.map(wordsOf).join(' ');
