// Each kind of the coach's sentences, in each of its forms, as long as the largest board can make it.
import { range } from '../numbers';
import type { Copy, Sentence, SentenceFacts, Stance } from '../reasoning/sentence';

const MOST_CODES = 1_000_000;
const MOST_ROWS = [11, 12, 13, 14, 15, 16, 17, 18];

const row = 18;
const rows = [17, 18];
const symbol = 10;
const symbols = [2, 3, 4, 5, 6, 7, 8, 9, 10];
const slots = [1, 2, 3, 4, 5];
const code = [10, 9, 8, 7, 6, 5];
/** As many as a shortlist may have. */
const codes = range(6).map(() => code);
const mark = 'any';

const copiesOf = (of: number, from: number, to: number): Copy[] =>
  range(to - from + 1).map((index) => ({ symbol: of, nth: from + index }));

const BAGS = [[4], [4, 4, 4, 4, 4], [2, 2, 3, 3, 4, 4], [1, 2, 3, 4, 5, 6]].map((bag) => ({
  symbols: bag,
}));
const LIMITS = [
  { symbols: [symbol], count: 1 },
  { symbols, count: 1 },
  { symbols, count: 4 },
];
const COPIES = [
  copiesOf(4, 1, 1),
  [...copiesOf(1, 2, 2), ...copiesOf(2, 2, 2), ...copiesOf(3, 2, 3), ...copiesOf(4, 1, 2)],
].map((copies) => ({ copies }));
const MOST_COPIES = [1, 2, 3, 4, 5, 6].flatMap((of) => copiesOf(of, of <= 3 ? 2 : 1, 3));
const MARK_COUNTS = (['any', 'exact', 'near'] as const).flatMap((kind) =>
  [0, 4].map((count) => ({ mark: kind, count })),
);
const ORDERS = [{ order: 'higher' }, { order: 'lower' }] as const;
const MARKS = (
  [
    { exact: 0 },
    { exact: 0, near: 0 },
    { exact: 2, near: 4 },
    { exact: 0, order: 'lower' },
    { exact: 5, order: 'higher' },
  ] as const
).map((marks) => ({ marks }));
const STANCES: { readonly [Each in Stance]: { stance: Each } } = {
  known: { stance: 'known' },
  proved: { stance: 'proved' },
  'also-proved': { stance: 'also-proved' },
  supposed: { stance: 'supposed' },
  follows: { stance: 'follows' },
  assumed: { stance: 'assumed' },
};

const each = <Varied, const Fixed>(varied: readonly Varied[], fixed: Fixed): (Varied & Fixed)[] =>
  varied.map((some) => ({ ...some, ...fixed }));

const counts = <const Fixed>(
  some: readonly number[],
  fixed: Fixed,
): ({ count: number } & Fixed)[] => some.map((count) => ({ count, ...fixed }));

const stated = <Facts>(facts: readonly Facts[]): (Facts & { stance: Stance })[] =>
  Object.values(STANCES).flatMap((stance) => each(facts, stance));

const EXAMPLES: { readonly [Say in keyof SentenceFacts]: readonly SentenceFacts[Say][] } = {
  'is-in': stated([
    { symbol, slots: [0] },
    { symbol, slots },
  ]),
  'is-not-in': stated([
    { symbol, slots: [0] },
    { symbol, slots },
  ]),
  'are-not-in': stated([{ symbols, slots: [5] }]),
  'row-is-right': stated([{ row, slots }]),
  'row-is-wrong': stated([{ row, slots }]),
  'row-is-all-wrong': stated([{ row, slots }]),
  has: stated(BAGS),
  'has-none': stated([{ symbols: [symbol] }, { symbols }]),
  'has-at-most': stated(LIMITS),
  'has-exactly': stated([1, 4].map((count) => ({ symbol, count }))),
  'row-shows-has': each(BAGS, { row, mark }),
  'row-shows-at-most': each(LIMITS, { row, mark }),
  'last-in-slot': [{ symbol, slots }],
  'shut-out': [{ symbols }],
  'row-has': each(MARK_COUNTS, { row }),
  'row-has-only': each(MARK_COUNTS, { row }),
  'all-earned': [{ row, mark }],
  'same-as-code': [{ row, slots }],
  'only-slots-left': [[0], slots].map((some) => ({ symbol, slots: some })),
  'room-for-only': [{ symbol, slots }],
  'uses-up': each(BAGS, { row, mark }),
  'already-in': [{ symbol, slots }],
  'near-anywhere': [{ row, symbol }],
  'near-if-in': [{ row, symbol, slots }],
  'one-out-of-place': counts([2, 4], { row, symbol }),
  'earned-marks': counts([1, 4, 5], { row, symbol }),
  'only-earners': BAGS.map((bag) => ({ row, ...bag, count: bag.symbols.length })),
  'earn-at-most': BAGS.map((bag) => ({ row, ...bag, count: bag.symbols.length })),
  'take-marks': each(BAGS, { row }),
  'one-too-many': counts([2, 6], { row, symbol }),
  'slots-to-spare': counts([0, 1, 4, 5], {}),
  'others-fill': counts([1, 4, 5], { symbol }),
  'marks-in-all': counts([1, 12], { rows, mark }),
  'may-count-twice': each([{ symbols: [] }, ...BAGS], { rows }),
  'counts-twice': each(BAGS, { rows }),
  'some-come-from': each(MARK_COUNTS, { row }),
  'marks-fill-at-least': counts([1, 4, 5], { rows }),
  'marks-fill-at-most': counts([1, 4, 5], { rows }),
  'room-at-most': counts([0, 1, 4, 5], { rows }),
  'room-at-least': counts([1, 4, 5], { rows }),
  'rest-includes': COPIES,
  'tried-only': [[row], rows].flatMap((some) =>
    each([{ symbols, count: 0 }, ...LIMITS], { rows: some }),
  ),
  'rest-is-among': [...COPIES, { copies: MOST_COPIES }],
  'both-have': each(BAGS, { rows }),
  'only-row-has': each(COPIES, { row }),
  'more-marks': [...counts([-4, 0, 1, 4], { rows, mark }), ...each(MARK_COUNTS, { rows })],
  'copies-earned': each(COPIES, { row }),
  'copies-must-earn': each(COPIES, { row }),
  'copies-earned-nothing': each(COPIES, { row }),
  'copies-would-overscore': each(COPIES, { row }),
  'differ-in': [{ rows, slots }],
  'no-short-reason': [{}],
  'checked-every-code': [{}],
  'would-earn': each(BAGS, { row, mark }),
  'could-earn-only': each([{ symbols: [] }, ...BAGS], { row, mark }),
  'but-has': each(MARK_COUNTS, { row }),
  'but-has-only': each(MARK_COUNTS, { row }),
  'would-go-in': counts([1, 4, 5], { symbol, slots }),
  'would-miss': each(COPIES, { row }),
  'room-for-marks': counts([0, 1, 4, 5], { row }),
  'slot-left-empty': [{ slots: [5] }],
  'too-few-slots': counts([0, 1, 4, 5], { symbol }),
  'too-many-symbols': counts([1, 4, 5], {}),
  'too-few-symbols': counts([1, 4, 5], {}),
  'cannot-both-be': [{}],
  'only-codes': [{ row, codes }],
  'codes-do-not-fit': [[code], codes].map((some) => ({ row, mark, codes: some })),
  'none-of-them-fits': [{ row, mark }],
  'no-code-fits': [{ row, mark }],
  'idea-was-wrong': [{}],
  'notes-show-code': [{ code }],
  try: [{ code }],
  'cannot-win': [{}],
  'last-chance': [{ suspects: MOST_CODES }],
  'you-tried': [{ code }],
  'you-tried-in-row': [{ row, code }],
  'piled-apart': [{ row }],
  'left-only': [{ row, mark, code }],
  'sorts-into-piles': [1, 27].map((piles) => ({ suspects: MOST_CODES, piles })),
  'one-pile-stays': [{}],
  'largest-pile': counts([1, MOST_CODES], {}),
  'each-alone': [{}],
  'share-a-pile': each(MARKS, { codes: codes.slice(0, 2) }),
  'cannot-tell-apart': [{}],
  'left-codes': counts([2, MOST_CODES], {}),
  'too-many-to-corner': [{ tries: 1 }, { tries: 2 }, { tries: 5 }],
  'back-at-row': [{ row }],
  'if-code-were': [{ code }],
  'row-would-get': each(MARKS, { row }),
  'but-row-got': each(MARKS, { row, mark }),
  'not-the-code': [{}],
  'could-be-code': [{ code }],
  'still-open': [{ symbol, slots }],
  'still-possible': [{ symbol }],
  'noted-certain': [{ symbol, slots }],
  'noted-struck': [{ symbol, slots }],
  'rows-rule-out': [{ rows: [row] }, { rows: MOST_ROWS }],
  'not-proved': [{}],
  'note-taken-back': [{ symbol, slots }],
  'all-one-symbol': [{ row, symbol }],
  'differ-everywhere': [{ rows }],
  'one-is-right': [{ rows }],
  'code-lies': each(ORDERS, { row, mark }),
  'rest-is-furthest': each(ORDERS, { row, symbol }),
  'slot-from': each(ORDERS, { symbol, slots: [5] }),
  'slot-beyond': each(ORDERS, { symbol, slots: [5] }),
  'did-not-win': [{ row }],
  'if-row-true': [{ row }],
  'or-row-true': [{ row }],
  'not-both-false': [{ rows }],
  'rows-clash': [
    { rows, mark },
    { rows: MOST_ROWS, mark },
  ],
  'others-are-true': [{}],
  'is-the-fib': [{ row }],
  'would-be-the-fib': [{ row }],
  'two-false': [{ rows }],
  'codes-make-two-false': [{ rows, codes, mark }],
  'marks-to-come': [{ row }],
  'stay-close': [{ row }],
  'must-fit': [{}],
  'marks-may-be-false': [{}],
  'each-alone-later': [{}],
  'marks-too-late': [{}],
  'out-of-reach': [{ row }],
  'step-towards': [{ code }],
  'brings-closer': [{}],
  'none-in-reach': [{ row }],
  'leaves-code-too-far': [{}],
  'piles-too-large': [{}],
};

export const EVERY_SENTENCE = Object.entries(EXAMPLES).flatMap(([say, examples]) =>
  examples.map((facts) => ({ say, ...facts }) as Sentence),
);
