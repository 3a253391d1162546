import { answer, type Answer, type Question, type Topic } from '../../src-shared/solver/questions';

const known = new Map<string, unknown>();

/** The real solver's answer. Many tests play the same games, and each is worked out only once. */
export function answerOnce<T extends Topic>(topic: T, question: Question<T>): Answer<T> {
  const key = JSON.stringify([topic, question]);
  if (!known.has(key)) known.set(key, answer(topic, question));
  return structuredClone(known.get(key)) as Answer<T>;
}
