import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { symbolsOf } from '../engine/code';
import { range } from '../numbers';
import { anyPosition, SEEDED } from '../testing/arbitraries';
import { allCodes, codesThatFit } from '../testing/rows';
import { inPlainWords } from './explain';
import { factsBetween, holds, noFacts, withFacts } from './facts';
import { proofOf } from './proof';
import { allSteps, caseOf, stepsFrom, TECHNIQUES } from './steps';
import { LONGEST_REASON } from './technique';

/** A supposition that ends on a number before a symbol, or two clauses with no comma to part them. */
const LISTS_RUN_TOGETHER =
  /[Ii]f [^,.]+, \d|(leaving no slot for|would hold) [\d, or]+, \d+ (and|would)|slots? [\d, and]*\d and \d (is|in|out|for|would need)\b/;

const countIn = (code, symbol) => code.filter((other) => other === symbol).length;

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

/** Every code that the earlier facts and a step's own rows allow must have its new facts. */
function checkSteps({ rules, rows }, start, steps) {
  let before = start;
  let allowed = allCodes(rules).filter((code) => allows(start, code));
  for (const { rows: cited, known, facts, words } of steps) {
    const stillAllowed = new Set(allowed.filter((code) => allows(known, code)));
    const candidates = codesThatFit(
      rules,
      cited.map((index) => rows[index]),
      allowed,
    );
    const said = inPlainWords(words);
    expect(
      candidates.filter((code) => !stillAllowed.has(code)),
      said,
    ).toEqual([]);
    expect(
      facts.filter((fact) => holds(before, fact)),
      said,
    ).toEqual([]);
    expect(known, said).toEqual(withFacts(before, facts));
    expect(said).toMatch(
      /^[A-Z\d][\w ,:;']+\. ((Then|By the notes,) [\w ,;']+\. )?[A-Z][\w ,]+\.$/,
    );
    expect(said).not.toMatch(LISTS_RUN_TOGETHER);
    expect(said).not.toMatch(/ [ ,.;]|undefined|NaN|only no|have \d+ marks/);
    expect(words.length, said).toBeLessThanOrEqual(LONGEST_REASON);
    before = known;
    allowed = [...stillAllowed];
  }
}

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

  const someTrueFacts = ({ rules, rows }, picks) =>
    withFacts(
      noFacts(rules),
      factsBetween(noFacts(rules), caseOf(rules, rows).truth).filter(
        (_, index) => picks[index % picks.length],
      ),
    );
  const anyPicks = fc.array(fc.boolean(), { minLength: 5, maxLength: 9 });

  test('so does each step from whatever true facts a player has noted', () => {
    const property = fc.property(positions, anyPicks, (position, picks) => {
      const start = someTrueFacts(position, picks);
      checkSteps(position, start, stepsFrom(caseOf(position.rules, position.rows), start));
    });
    fc.assert(property, { ...SEEDED, numRuns: 100 });
  });

  // The simplest step hides the others, which a supposition or other notes can bring out.
  test('so does all that any technique can find', () => {
    const unused = new Set(TECHNIQUES.map(({ name }) => name));
    const property = fc.property(positions, anyPicks, (position, picks) => {
      const { rules, rows } = position;
      const start = someTrueFacts(position, picks);
      const { clues, truth } = caseOf(rules, rows);
      const allowed = allCodes(rules).filter((code) => allows(start, code));
      for (const { name, find } of TECHNIQUES) {
        for (const finding of find(start, clues, factsBetween(start, truth)).slice(0, 4)) {
          const after = withFacts(start, finding.facts);
          const lost = codesThatFit(rules, finding.clues, allowed).filter(
            (code) => !allows(after, code),
          );
          expect(lost, name).toEqual([]);
          unused.delete(name);
        }
      }
    });
    fc.assert(property, SEEDED);
    expect([...unused]).toEqual([]);
  });

  test('a proof holds with the steps that it leaves out', () => {
    const property = fc.property(positions, fc.nat(), (position, pick) => {
      const aCase = caseOf(position.rules, position.rows);
      const start = noFacts(position.rules);
      const provable = factsBetween(start, aCase.truth);
      fc.pre(provable.length > 0);
      const goal = (known) => holds(known, provable[pick % provable.length]);
      const proof = proofOf(aCase, start, goal);
      checkSteps(position, start, proof);
      expect(proof.map(({ known }) => goal(known)).indexOf(true)).toBe(proof.length - 1);
    });
    fc.assert(property, { ...SEEDED, numRuns: 150 });
  });
});
