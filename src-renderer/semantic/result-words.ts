import type { ResultView } from '../model/board-view';

export const resultWords = ({ stars, facts, records, daily }: ResultView): string =>
  [
    ...(stars ? [`${stars}.`] : []),
    ...facts.map(([name, value]) => `${name}: ${value}.`),
    ...records,
    ...(daily ? [`${daily.next}.`] : []),
  ].join(' ');
