// The hint that comes before any other.
import type { Code } from '../engine/code';
import { wrongRows, type Evidence } from '../engine/fitting';
import { holds, isSlotFact, isTrueOf, noFacts, opposite, type SlotFact } from '../reasoning/facts';
import { proofOf, rowsCitedBy } from '../reasoning/proof';
import type { Sentence } from '../reasoning/sentence';
import { slotsOfAll } from '../reasoning/statements';
import type { Case } from '../reasoning/steps';
import { remark } from '../reasoning/thought';
import type { Hint, NotedEvidence } from './hint-kinds';
import { latestPosition } from './position';

/** Where fewer codes fit, naming one would all but give the secret away. */
const ENOUGH_TO_NAME_ONE = 5;

/** A code that fits may still need a row to be false. */
export const fibsNeededBy = ({ rows }: Evidence, code: Code): Sentence[] =>
  wrongRows(rows, code).map((row) => ({ say: 'would-be-the-fib', row }));

/** Why a note cannot stand. */
function whyNot(note: SlotFact, evidence: Evidence, aCase: Case): Sentence[] {
  const proof = note.kind === 'in' && proofOf(aCase, noFacts(evidence.rules), [opposite(note)]);
  if (proof) return [{ say: 'rows-rule-out', rows: rowsCitedBy(proof) }];
  const { space, secrets } = latestPosition(evidence);
  const witness =
    secrets.length < ENOUGH_TO_NAME_ONE
      ? undefined
      : secrets.find((secret) => !isTrueOf(space.codeOf(secret), note));
  return witness === undefined
    ? [{ say: 'not-proved' }]
    : [
        { say: 'not-proved' },
        { say: 'could-be-code', code: space.codeOf(witness) },
        ...fibsNeededBy(evidence, space.codeOf(witness)),
      ];
}

/** A note is wrong if the rows do not prove it, even if it happens to be true of the secret. */
export function wrongNote(evidence: NotedEvidence, aCase: Case): Hint | null {
  const unproven = evidence.noted.filter(isSlotFact).filter((fact) => !holds(aCase.truth, fact));
  const first = unproven.find(({ kind }) => kind === 'in') ?? unproven[0];
  if (!first) return null;

  const isCertainty = first.kind === 'in';
  const facts = isCertainty ? [first] : unproven.filter(({ symbol }) => symbol === first.symbol);
  const cells = { symbol: first.symbol, slots: slotsOfAll(facts) };
  const claim: Sentence = { say: isCertainty ? 'noted-certain' : 'noted-struck', ...cells };
  const because = [claim, ...whyNot(first, evidence, aCase)];
  const thoughts = [remark(because, [{ say: 'note-taken-back', ...cells }])];
  return { kind: 'wrong-note', id: 'wrong-note', thoughts, facts };
}
