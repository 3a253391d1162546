// English without the machines' signs, for `npm run explain` and the tests.
import { digitOf } from '../../engine/code';
import { sentenceIn, type Sentence } from '../../reasoning/sentence';
import { sentencesIn, type Thought } from '../../reasoning/thought';
import { EXACT, NEAR, symbolIn } from '../../signs';
import { sentences } from './sentences';

export const sentenceInEnglish = (sentence: Sentence): string => sentenceIn(sentences, sentence);

export function inPlainWords(words: string): string {
  return Array.from(words, (character) =>
    symbolIn(character) ? digitOf(symbolIn(character)) : character,
  )
    .join('')
    .replaceAll(EXACT, 'exact mark')
    .replaceAll(NEAR, 'near mark');
}

export const plainProse = (thoughts: readonly Thought[]): string =>
  inPlainWords(sentencesIn(thoughts).map(sentenceInEnglish).join(' '));
