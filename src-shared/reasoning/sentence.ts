// What the coach says, as typed facts. Each language's `sentences/` turns each into one whole sentence.
// Rows and slots count from 0. The screen lights whatever a sentence names, and finds that by the
// names of its fields, so `row`, `rows`, `slots`, `symbols` and `mark` always mean the same.
import type { Code } from '../engine/code';
import type { Marks, Order } from '../engine/score';

/** `any` is exact and near marks together. */
export type MarkKind = 'any' | 'exact' | 'near';

/**
 * How a fact comes up. One that is true is `proved`, and later recalled as `known`. One that is
 * `supposed`, or `follows` from that, is later recalled as `assumed`. One that is `also-proved`
 * comes straight after another conclusion from the same reason.
 */
export type Stance = 'proved' | 'also-proved' | 'known' | 'supposed' | 'follows' | 'assumed';

export const isConclusion = (stance: Stance): boolean =>
  stance === 'proved' || stance === 'also-proved';

/** One copy of a symbol in the code: its first, its second... */
export interface Copy {
  readonly symbol: number;
  readonly nth: number;
}

type OfRow = { readonly row: number };
type OfRows = { readonly rows: readonly number[] };
type OfSlots = { readonly slots: readonly number[] };
type OfSymbol = { readonly symbol: number };
type OfSymbols = { readonly symbols: readonly number[] };
type OfCopies = { readonly copies: readonly Copy[] };
type OfCode = { readonly code: Code };
type OfCodes = { readonly codes: readonly Code[] };
type Count = { readonly count: number };
type OfMark = { readonly mark: MarkKind };
type MarkCount = Count & OfMark;
type OfMarks = { readonly marks: Marks };
type Ordered = { readonly order: Order };
type Stated = { readonly stance: Stance };
type OfPiles = { readonly suspects: number; readonly piles: number };

/** A fact about the code. */
export interface FactSentences {
  'is-in': Stated & OfSymbol & OfSlots;
  'is-not-in': Stated & OfSymbol & OfSlots;
  'are-not-in': Stated & OfSymbols & OfSlots;
  'row-is-right': Stated & OfRow & OfSlots;
  'row-is-wrong': Stated & OfRow & OfSlots;
  'row-is-all-wrong': Stated & OfRow & OfSlots;
  /** A symbol is listed once for each copy. */
  has: Stated & OfSymbols;
  'has-none': Stated & OfSymbols;
  'has-at-most': Stated & OfSymbols & Count;
  'has-exactly': Stated & OfSymbol & Count;
  'row-shows-has': OfRow & OfMark & OfSymbols;
  'row-shows-at-most': OfRow & MarkCount & OfSymbols;
  'last-in-slot': OfSymbol & OfSlots;
  'shut-out': OfSymbols;
}

/** What the rows or the notes show. */
export interface GroundSentences {
  'row-has': OfRow & MarkCount;
  'row-has-only': OfRow & MarkCount;
  'all-earned': OfRow & OfMark;
  'same-as-code': OfRow & OfSlots;
  'only-slots-left': OfSymbol & OfSlots;
  'room-for-only': OfSymbol & OfSlots;
  'uses-up': OfRow & OfSymbols & OfMark;
  'already-in': OfSymbol & OfSlots;
  'near-anywhere': OfRow & OfSymbol;
  'near-if-in': OfRow & OfSymbol & OfSlots;
  'one-out-of-place': OfRow & OfSymbol & Count;
  'earned-marks': OfRow & OfSymbol & Count;
  'only-earners': OfRow & OfSymbols & Count;
  'earn-at-most': OfRow & OfSymbols & Count;
  'take-marks': OfRow & OfSymbols;
  'one-too-many': OfRow & OfSymbol & Count;
  'slots-to-spare': Count;
  'others-fill': OfSymbol & Count;
  'marks-in-all': OfRows & MarkCount;
  'may-count-twice': OfRows & OfSymbols;
  'counts-twice': OfRows & OfSymbols;
  'some-come-from': OfRow & MarkCount;
  'marks-fill-at-least': OfRows & Count;
  'marks-fill-at-most': OfRows & Count;
  'room-at-most': OfRows & Count;
  'room-at-least': OfRows & Count;
  'rest-includes': OfCopies;
  'tried-only': OfRows & OfSymbols & Count;
  'rest-is-among': OfCopies;
  'both-have': OfRows & OfSymbols;
  'only-row-has': OfRow & OfCopies;
  /** The first row has `count` more than the second, which may be none, or fewer. */
  'more-marks': OfRows & MarkCount;
  'copies-earned': OfRow & OfCopies;
  'copies-must-earn': OfRow & OfCopies;
  'copies-earned-nothing': OfRow & OfCopies;
  'copies-would-overscore': OfRow & OfCopies;
  'differ-in': OfRows & OfSlots;
  'no-short-reason': object;
  'checked-every-code': object;
}

/** Where a supposition breaks down. */
export interface BreakSentences {
  'would-earn': OfRow & OfSymbols & OfMark;
  'could-earn-only': OfRow & OfSymbols & OfMark;
  'but-has': OfRow & MarkCount;
  'but-has-only': OfRow & MarkCount;
  'would-go-in': OfSymbol & OfSlots & Count;
  'would-miss': OfRow & OfCopies;
  'room-for-marks': OfRow & Count;
  'slot-left-empty': OfSlots;
  'too-few-slots': OfSymbol & Count;
  'too-many-symbols': Count;
  'too-few-symbols': Count;
  'cannot-both-be': object;
  'only-codes': OfRow & OfCodes;
  'codes-do-not-fit': OfRow & OfCodes & OfMark;
  'none-of-them-fits': OfRow & OfMark;
  'no-code-fits': OfRow & OfMark;
  'idea-was-wrong': object;
}

/** Advice on a guess, a note or a level's answer. */
export interface AdviceSentences {
  'notes-show-code': OfCode;
  try: OfCode;
  'cannot-win': object;
  'last-chance': Pick<OfPiles, 'suspects'>;
  'you-tried': OfCode;
  'you-tried-in-row': OfRow & OfCode;
  'piled-apart': OfRow;
  'left-only': OfRow & OfMark & OfCode;
  'sorts-into-piles': OfPiles;
  'one-pile-stays': object;
  'largest-pile': Count;
  'each-alone': object;
  'share-a-pile': OfCodes & OfMarks;
  'cannot-tell-apart': object;
  'left-codes': Count;
  'too-many-to-corner': { readonly tries: number };
  'back-at-row': OfRow;
  'if-code-were': OfCode;
  'row-would-get': OfRow & OfMarks;
  'but-row-got': OfRow & OfMark & OfMarks;
  'not-the-code': object;
  'could-be-code': OfCode;
  'still-open': OfSymbol & OfSlots;
  'still-possible': OfSymbol;
  'noted-certain': OfSymbol & OfSlots;
  'noted-struck': OfSymbol & OfSlots;
  'rows-rule-out': OfRows;
  'not-proved': object;
  'note-taken-back': OfSymbol & OfSlots;
}

/** What is said only under a lock. */
export interface LockSentences {
  'all-one-symbol': OfRow & OfSymbol;
  'differ-everywhere': OfRows;
  'one-is-right': OfRows;
  'code-lies': OfRow & OfMark & Ordered;
  'rest-is-furthest': OfRow & OfSymbol & Ordered;
  'slot-from': OfSymbol & OfSlots & Ordered;
  'slot-beyond': OfSymbol & OfSlots & Ordered;
  'did-not-win': OfRow;
  'if-row-true': OfRow;
  'or-row-true': OfRow;
  'not-both-false': OfRows;
  'rows-clash': OfRows & OfMark;
  'others-are-true': object;
  'is-the-fib': OfRow;
  'would-be-the-fib': OfRow;
  'two-false': OfRows;
  'codes-make-two-false': OfRows & OfCodes & OfMark;
  'marks-to-come': OfRow;
  'stay-close': OfRow;
  'must-fit': object;
  'marks-may-be-false': object;
  'each-alone-later': object;
  'marks-too-late': object;
  'out-of-reach': OfRow;
  'step-towards': OfCode;
  'brings-closer': object;
  'none-in-reach': OfRow;
  'leaves-code-too-far': object;
  'piles-too-large': object;
}

export type SentenceFacts = FactSentences &
  GroundSentences &
  BreakSentences &
  AdviceSentences &
  LockSentences;

export type Sentence<Say extends keyof SentenceFacts = keyof SentenceFacts> = {
  [Each in Say]: { readonly say: Each } & SentenceFacts[Each];
}[Say];

/** One language's words for some of the sentences. */
export type Wording<Some> = { readonly [Say in keyof Some]: (facts: Some[Say]) => string };

export const sentenceIn = <Say extends keyof SentenceFacts>(
  wording: Wording<SentenceFacts>,
  sentence: Sentence<Say>,
): string => wording[sentence.say](sentence);
