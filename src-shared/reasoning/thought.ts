// Findings put into sentences.
import { groupedBy } from '../lists';
import {
  countsAmong,
  factsBetween,
  gridOf,
  holds,
  implies,
  isSlotFact,
  ofKind,
  openSlots,
  withFacts,
  type CountFact,
  type Fact,
  type Facts,
} from './facts';
import type { Sentence, Stance } from './sentence';
import { slotsOfAll, statementsOf } from './statements';
import { isFact, type Premise, type Use } from './technique';

/** A few sentences that lead to a conclusion. A supposition takes several of these. */
export interface Thought {
  readonly because: readonly Sentence[];
  readonly so: readonly Sentence[];
  /** What it concludes. */
  readonly facts: readonly Fact[];
  /** Whether that is true only under a supposition. */
  readonly isSupposed: boolean;
  /** The indices of the rows that it is about. */
  readonly rows: readonly number[];
}

/** Sentences that add nothing to what is known. */
export const remark = (because: readonly Sentence[], so: readonly Sentence[] = []): Thought => ({
  because,
  so,
  facts: [],
  isSupposed: false,
  rows: [],
});

/** Facts that are put on show as supposed, by one sentence. */
export const supposal = (sentence: Sentence, facts: readonly Fact[]): Thought => ({
  ...remark([], [sentence]),
  facts,
  isSupposed: true,
});

export const sentencesIn = (thoughts: readonly Thought[]): Sentence[] =>
  thoughts.flatMap(({ because, so }) => [...because, ...so]);

/** Where a reason stands. */
interface Standpoint {
  /** What is really known, and not merely supposed. */
  readonly known: Facts;
  /** With what has been supposed, as the notes now show it. */
  readonly shown: Facts;
  /** The facts that are fresh in the reader's mind. */
  readonly justSaid: readonly Fact[];
}

const isStale = (fact: Fact, { justSaid }: Standpoint): boolean =>
  !justSaid.some((said) => implies(said, fact));

const stanceOn = (facts: readonly Fact[], known: Facts): Stance =>
  facts.every((fact) => holds(known, fact)) ? 'known' : 'assumed';

/** A single limit that comes from the slots left is said as the notes show it, so that it can be checked. */
function countsRecalled(counts: readonly CountFact[], standpoint: Standpoint): Sentence[] {
  const { known, shown } = standpoint;
  const floors = counts.filter(({ kind }) => kind === 'least');
  const ceilings = counts.filter(({ kind }) => kind === 'most');
  const [limit, another] = ceilings.filter(({ count }) => count > 0);
  const slots = limit && !another ? openSlots(shown, limit.symbol) : [];
  const bySlots = slots.length === limit?.count ? limit : null;
  const others = ceilings.filter((ceiling) => ceiling !== bySlots);
  // A symbol that is known, but not in the notes, must not seem to follow from a supposition.
  const hasUnseen = floors.some((floor) => holds(known, floor) && !holds(gridOf(shown), floor));
  const older = hasUnseen ? floors.filter((floor) => holds(known, floor)) : [];
  const newer = hasUnseen
    ? floors.filter((floor) => !older.includes(floor) && isStale(floor, standpoint))
    : floors;
  return [
    ...statementsOf(older, 'known'),
    ...statementsOf(newer, stanceOn(newer, known)),
    ...statementsOf(others, stanceOn(others, known)),
    ...(bySlots ? [{ say: 'room-for-only', symbol: bySlots.symbol, slots } as const] : []),
  ];
}

/** A sentence that recalls cells of the notes comes straight after those facts. Counts are recalled from the facts alone. */
function groundsOf(premises: readonly Premise[], standpoint: Standpoint): Sentence[] {
  const sentences: Sentence[] = [];
  let facts: Fact[] = [];
  for (const premise of premises) {
    if (isFact(premise)) {
      facts.push(premise);
      continue;
    }
    const [counts, cells] = [countsAmong(facts), facts.filter(isSlotFact)];
    const stale = counts.filter((count) => isStale(count, standpoint));
    // Counts that add up to something are recalled together. Of two that clash, one has just been said.
    const recalled = premise.say === 'cannot-both-be' ? stale : counts;
    if (stale.length > 0) sentences.push(...countsRecalled(recalled, standpoint));
    sentences.push(
      'stance' in premise && 'slots' in premise
        ? {
            ...premise,
            stance: stanceOn(
              cells.filter(({ slot }) => premise.slots.includes(slot)),
              standpoint.known,
            ),
          }
        : premise,
    );
    facts = [];
  }
  return sentences;
}

/** Premises that are all known, with nothing fresh in the reader's mind. */
export const groundsFrom = (premises: readonly Premise[], known: Facts): Sentence[] =>
  groundsOf(premises, { known, shown: known, justSaid: [] });

/** What else some facts settle: a slot with one symbol left, or a symbol with no slot left. */
function knockOns(known: Facts, facts: readonly Fact[]): Fact[] {
  return factsBetween(known, withFacts(known, facts)).filter(
    (fact) =>
      (fact.kind === 'in' || (fact.kind === 'most' && fact.count === 0)) &&
      !facts.some((said) => implies(said, fact)),
  );
}

function knockOnSentences(facts: readonly Fact[]): Sentence[] {
  const symbols = countsAmong(facts).map(({ symbol }) => symbol);
  return [
    ...groupedBy(ofKind(facts, 'in'), ({ symbol }) => symbol).map(([symbol, alike]): Sentence => ({
      say: 'last-in-slot',
      symbol,
      slots: slotsOfAll(alike),
    })),
    ...(symbols.length > 0 ? [{ say: 'shut-out', symbols } as const] : []),
  ];
}

/** Whether a knock-on is behind a fact that is wanted later. */
const leadsTo = (knockOn: Fact, later: Fact): boolean =>
  knockOn.symbol === later.symbol &&
  (knockOn.kind === 'in' ? later.kind === 'in' || later.kind === 'least' : later.kind === 'most');

/** What was supposed stays on show, and the last conclusion has only just been read. */
const freshAfter = (detour: readonly Thought[]): Fact[] =>
  [detour.at(0), detour.at(-1)].flatMap((thought) => thought?.facts ?? []);

/** The supposition and each thing that would follow. `ending` is why that cannot be. */
function supposedThoughts(
  known: Facts,
  supposed: Fact,
  uses: readonly Use[],
  ending: readonly Premise[],
): Thought[] {
  const premises = [...uses.map(({ finding, facts }) => finding.because(facts)), ending];
  const thoughts: Thought[] = [];
  let soFar = known;
  for (const [index, use] of [null, ...uses].entries()) {
    const facts = use?.facts.filter((fact) => !holds(soFar, fact)) ?? [supposed];
    if (facts.length === 0) continue;
    const clues = use?.finding.clues ?? [];
    const later = premises.slice(index).flat().filter(isFact);
    const wanted = knockOns(soFar, facts).filter((each) =>
      later.some((fact) => leadsTo(each, fact)),
    );
    thoughts.push({
      because: groundsOf(premises[index - 1] ?? [], {
        known,
        shown: soFar,
        justSaid: freshAfter(thoughts),
      }),
      so: [
        ...statementsOf(facts, use ? 'follows' : 'supposed', clues),
        ...knockOnSentences(wanted),
      ],
      facts: [...facts, ...wanted],
      isSupposed: true,
      rows: clues.map((clue) => clue.index),
    });
    soFar = withFacts(soFar, facts);
  }
  return thoughts;
}

/** The use's facts must all be new. `justSaid` are those that the sentences before it ended on. */
export function thoughtsOf(
  { finding, facts }: Use,
  known: Facts,
  justSaid: readonly Fact[],
): Thought[] {
  const { clues, supposition } = finding;
  const premises = finding.because(facts);
  const detour = supposition
    ? supposedThoughts(known, supposition.supposed, supposition.uses, premises)
    : [];
  const because = groundsOf(premises, {
    known,
    shown: withFacts(
      known,
      detour.flatMap((thought) => thought.facts),
    ),
    justSaid: supposition ? freshAfter(detour) : justSaid,
  });
  const settled = ofKind(knockOns(known, facts), 'in');
  return [
    ...detour,
    {
      because: detour.length > 1 ? [...because, { say: 'idea-was-wrong' }] : because,
      so: [...statementsOf(facts, 'proved', clues), ...knockOnSentences(settled)],
      facts: [...facts, ...settled],
      isSupposed: false,
      rows: clues.map(({ index }) => index),
    },
  ];
}
