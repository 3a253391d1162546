import { expect, test } from 'vitest';
import { SENTENCE_MS } from '../../../../src-shared/play/shown-hint';
import { NO_LIGHTS } from '../../../model/coach-view';
import { after } from '../../../testing/views';
import { asTold, linesInSight } from './telling';

const line = (text, role, rows = []) => ({ text, role, lights: { ...NO_LIGHTS, rows } });

test('a supposition stays in sight, and trails off once what follows it is left out', () => {
  const said = [
    line('A.', 'ground'),
    line('If.', 'supposal'),
    ...['B.', 'C.'].map((text) => line(text, 'supposed')),
  ];
  const inRoomFor = (most) =>
    linesInSight(said, ({ length }) => length <= most)
      .map(({ text }) => text)
      .join(' ');
  expect([4, 3, 2, 1].map(inRoomFor)).toEqual(['A. If. B. C.', 'If. B. C.', 'If... C.', 'C.']);
});

test('sentences come at a reading pace, and the board scrolls back to a row that one names', () => {
  const lines = [line('A.', 'ground', [12]), line('B.', 'ground', [1])];
  const view = { telling: { lines, index: 0, since: 0 }, firstRow: 5, hasMore: {} };
  const toldAfter = (ms) => asTold(view, after(ms));
  expect(toldAfter(SENTENCE_MS - 1)).toMatchObject({ telling: { index: 0 }, firstRow: 5 });
  expect(toldAfter(SENTENCE_MS)).toMatchObject({
    telling: { index: 1 },
    firstRow: 1,
    hasMore: { below: true },
  });
});
