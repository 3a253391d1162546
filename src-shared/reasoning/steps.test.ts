import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rowsOf } from '../engine/board';
import { symbolsOf } from '../engine/code';
import { range } from '../numbers';
import { anyPosition, SEEDED } from '../testing/arbitraries';
import { inPlainWords, plainProse, wordsOf } from '../testing/english';
import { anyBoardUnder, under } from '../testing/locks';
import { allCodes, codesThatFit } from '../testing/rows';
import {
  atLeast,
  atMost,
  changesGrid,
  factsBetween,
  holds,
  isIn,
  noFacts,
  notIn,
  withFacts,
} from './facts';
import { mostUsefulProof, proofOf } from './proof';
import { allSteps, caseOf, stepsFrom, TECHNIQUES } from './steps';
import { isFact } from './technique';

/** In words, with a list of symbols, slots or codes as one. */
const LONGEST_SENTENCE = 14;

const lengthOf = (said) => said.replace(/(exact|near) |(, | and | or )\d+/g, '').split(' ').length;

const countIn = (code, symbol) =>
  code.reduce((count, other) => count + Number(other === symbol), 0);

function allows({ open, least, most }, code) {
  const hasRightCount = (fewest, index) => {
    const count = countIn(code, index + 1);
    return count >= fewest && count <= most[index];
  };
  return (
    code.every((symbol, slot) => open[slot] & (1 << (symbol - 1))) && least.every(hasRightCount)
  );
}

function factsOf(rules, codes) {
  const counts = symbolsOf(rules).map((symbol) => codes.map((code) => countIn(code, symbol)));
  return {
    open: range(rules.pegs).map((slot) =>
      codes.reduce((bits, code) => bits | (1 << (code[slot] - 1)), 0),
    ),
    least: counts.map((each) => Math.min(...each)),
    most: counts.map((each) => Math.max(...each)),
  };
}

/** The facts that a sentence states. */
function claimsOf({ say, symbol, symbols, slots, count, row }, rows) {
  const ofRow = (factOf) => slots.map((slot) => factOf(rows[row].guess[slot], slot));
  const claims = {
    'is-in': () => slots.map((slot) => isIn(symbol, slot)),
    'already-in': () => slots.map((slot) => isIn(symbol, slot)),
    'last-in-slot': () => slots.map((slot) => isIn(symbol, slot)),
    'is-not-in': () => slots.map((slot) => notIn(symbol, slot)),
    'are-not-in': () => symbols.map((each) => notIn(each, slots[0])),
    'row-is-right': () => ofRow(isIn),
    'row-is-wrong': () => ofRow(notIn),
    'row-is-all-wrong': () => ofRow(notIn),
    has: () => symbols.map((each) => atLeast(each, countIn(symbols, each))),
    'uses-up': () => symbols.map((each) => atLeast(each, countIn(symbols, each))),
    'has-none': () => symbols.map((each) => atMost(each, 0)),
    'shut-out': () => symbols.map((each) => atMost(each, 0)),
    'has-at-most': () => symbols.map((each) => atMost(each, count)),
    'has-exactly': () => [atLeast(symbol, count), atMost(symbol, count)],
  };
  return claims[say]?.() ?? [];
}

/** Each sentence is short, and recalls only what the reader has been shown by then. */
function checkSentences(rows, start, thoughts) {
  let shown = start;
  for (const { because, so, facts, isSupposed } of thoughts) {
    const after = withFacts(isSupposed ? shown : start, facts);
    for (const sentence of [...because, ...so]) {
      const said = inPlainWords(wordsOf(sentence));
      const isReal = sentence.stance === 'known';
      const known = so.includes(sentence) ? after : isReal ? start : shown;
      // A supposition that has gone wrong may have emptied a slot.
      if (!known.open.includes(0))
        expect(
          claimsOf(sentence, rows).filter((fact) => !holds(known, fact)),
          said,
        ).toEqual([]);
      expect(said).toMatch(/^[A-Z\d][\w ,']+\.$/);
      expect(said).not.toMatch(/ [ ,.]|undefined|NaN|only no|no \w+ in all|of them no/);
      expect(lengthOf(said), said).toBeLessThanOrEqual(LONGEST_SENTENCE);
    }
    shown = after;
  }
  expect(thoughts.at(-1).because.length).toBeGreaterThan(0);
}

/** Every code that the earlier facts and a step's own rows allow must have its new facts. */
function checkSteps({ rules, rows }, start, steps) {
  let before = start;
  let allowed = allCodes(rules).filter((code) => allows(start, code));
  for (const { rows: cited, known, facts, thoughts, vouchings } of steps) {
    const stillAllowed = new Set(allowed.filter((code) => allows(known, code)));
    const candidates = codesThatFit(
      rules,
      cited.map((index) => rows[index]),
      allowed,
    );
    const said = plainProse(thoughts);
    expect(
      candidates.filter((code) => !stillAllowed.has(code)),
      said,
    ).toEqual([]);
    expect(
      facts.filter((fact) => holds(before, fact)),
      said,
    ).toEqual([]);
    expect(known, said).toEqual(withFacts(before, facts));
    checkSentences(rows, before, thoughts.slice(vouchings.length));
    before = known;
    allowed = [...stillAllowed];
  }
}

const someTrueFacts = ({ rules, rows }, picks) =>
  withFacts(
    noFacts(rules),
    factsBetween(noFacts(rules), caseOf(rules, rows).truth).filter(
      (_, index) => picks[index % picks.length],
    ),
  );
const anyPicks = fc.array(fc.boolean(), { minLength: 5, maxLength: 9 });

/** Checks whatever each technique finds, and gives the ids of those that found something. */
function checkFindings(positions, options) {
  const used = new Set();
  const property = fc.property(positions, anyPicks, (position, picks) => {
    const { rules, rows } = position;
    const start = someTrueFacts(position, picks);
    const { clues, truth, techniques } = caseOf(rules, rows);
    const codes = allCodes(rules);
    for (const { id, find } of techniques) {
      for (const finding of find(start, clues, factsBetween(start, truth)).slice(0, 4)) {
        const needs = finding.supposition?.needs ?? finding.because(finding.facts).filter(isFact);
        expect(
          needs.filter((fact) => !holds(start, fact)),
          id,
        ).toEqual([]);
        const [named, after] = [needs, finding.facts].map((facts) =>
          withFacts(noFacts(rules), facts),
        );
        const cited = finding.clues.flatMap((clue) => [clue, ...(clue.trust?.clash ?? [])]);
        const lost = codesThatFit(
          rules,
          rows.filter((_, index) => cited.some((clue) => clue.index === index)),
          codes.filter((code) => allows(named, code) && !allows(after, code)),
        );
        expect(lost, id).toEqual([]);
        used.add(id);
      }
    }
  });
  fc.assert(property, options);
  return [...used];
}

const OWN_TECHNIQUES = {
  exact: ['all-alike', 'shared-out'],
  fibber: ['two-witnesses'],
  hilo: ['high-or-low'],
  late: ['no-win'],
};

describe.each(Object.keys(OWN_TECHNIQUES))('under %s', (lock) => {
  const positions = fc
    .oneof(
      anyBoardUnder(under(lock), 6),
      anyBoardUnder(under(lock, { pegs: 3, symbols: 4 }), 5),
      anyBoardUnder(under(lock, { pegs: 3, symbols: 3 }), 5),
    )
    .map((board) => ({ rules: board.rules, rows: rowsOf(board) }));

  test('each step follows from its own rows and the earlier facts', () => {
    const property = fc.property(positions, ({ rules, rows }) =>
      checkSteps({ rules, rows }, noFacts(rules), allSteps(rules, rows)),
    );
    fc.assert(property, { ...SEEDED, numRuns: 90 });
  });

  test('so does all that any technique can find', () => {
    expect(checkFindings(positions, { ...SEEDED, numRuns: 150 })).toEqual(
      expect.arrayContaining(OWN_TECHNIQUES[lock]),
    );
  });
});

describe.each([true, false])('with repeats %s', (repeats) => {
  const positions = anyPosition(5040, 5).filter(
    ({ rules, rows }) => rules.repeats === repeats && rows.length > 0,
  );

  test('each step follows from its rows and the earlier facts, and together they reach every true fact', () => {
    const property = fc.property(positions, (position) => {
      const { rules, rows } = position;
      const steps = allSteps(rules, rows);
      checkSteps(position, noFacts(rules), steps);
      expect(steps.at(-1)?.known ?? noFacts(rules)).toEqual(
        factsOf(rules, codesThatFit(rules, rows)),
      );
    });
    fc.assert(property, SEEDED);
  });

  test('so does each step from whatever true facts a player has noted', () => {
    const property = fc.property(positions, anyPicks, (position, picks) => {
      const start = someTrueFacts(position, picks);
      checkSteps(position, start, stepsFrom(caseOf(position.rules, position.rows), start));
    });
    fc.assert(property, { ...SEEDED, numRuns: 100 });
  });

  // The simplest step hides the others, which a supposition or other notes can bring out.
  test('so does all that any technique can find, from no more than its reason names', () => {
    const used = checkFindings(positions, SEEDED);
    const unused = TECHNIQUES.map(({ id }) => id).filter((id) => !used.includes(id));
    expect(unused.sort()).toEqual(Object.values(OWN_TECHNIQUES).flat().sort());
  });

  test('the most useful proof changes the notes, and ends on no count', () => {
    const property = fc.property(positions, anyPicks, (position, picks) => {
      const aCase = caseOf(position.rules, position.rows);
      const start = someTrueFacts(position, picks);
      const proof = mostUsefulProof(aCase, start);
      expect(proof === null).toBe(start.open.join() === aCase.truth.open.join());
      if (!proof) return;
      checkSteps(position, start, proof);
      expect(proof.at(-1).known.open).not.toEqual((proof.at(-2)?.known ?? start).open);
      const lastConclusion = proof.at(-1).thoughts.at(-1).facts;
      expect(lastConclusion.filter((fact) => !changesGrid(fact))).toEqual([]);
    });
    fc.assert(property, SEEDED);
  });

  test('a proof holds with the steps that it leaves out', () => {
    const property = fc.property(positions, fc.nat(), (position, pick) => {
      const aCase = caseOf(position.rules, position.rows);
      const start = noFacts(position.rules);
      const provable = factsBetween(start, aCase.truth);
      fc.pre(provable.length > 0);
      const goal = provable[pick % provable.length];
      const proof = proofOf(aCase, start, [goal]);
      checkSteps(position, start, proof);
      expect(holds(proof.at(-1).known, goal)).toBe(true);
    });
    fc.assert(property, { ...SEEDED, numRuns: 150 });
  });
});
