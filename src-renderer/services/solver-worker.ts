import { answer, type Question, type Topic } from '../../src-shared/solver/questions';

export type WorkerMessage = { readonly progress: number } | { readonly answer: unknown };

const report = (message: WorkerMessage): void => postMessage(message);

addEventListener(
  'message',
  ({ data: [topic, question] }: MessageEvent<[Topic, Question<Topic>]>) => {
    report({ answer: answer(topic, question, (progress) => report({ progress })) });
  },
);
