// The hint that comes before any other.
import type { Evidence } from '../engine/fitting';
import {
  holds,
  isSlotFact,
  isTrueOf,
  noFacts,
  opposite,
  type Facts,
  type SlotFact,
} from '../reasoning/facts';
import { rowList, slotList } from '../reasoning/phrases';
import { proofOf, rowsCitedBy } from '../reasoning/proof';
import type { Case } from '../reasoning/steps';
import { codeText, symbolText } from '../signs';
import type { Hint, NotedEvidence } from './hint-kinds';
import { latestPosition } from './position';

/** Where fewer codes fit, naming one would all but give the secret away. */
const ENOUGH_TO_NAME_ONE = 5;

/** Why a note cannot stand, and the rows that say so. */
function objectionTo(
  note: SlotFact,
  evidence: Evidence,
  aCase: Case,
): { words: string; rows: number[] } {
  const isRefuted = (known: Facts): boolean => holds(known, opposite(note));
  if (note.kind === 'in' && isRefuted(aCase.truth)) {
    const proof = proofOf(aCase, noFacts(evidence.rules), isRefuted) ?? [];
    const rows = rowsCitedBy(proof);
    return { rows, words: `${rowList(rows)} ${rows.length > 1 ? 'rule' : 'rules'} that out.` };
  }
  const { space, secrets } = latestPosition(evidence);
  const witness =
    secrets.length < ENOUGH_TO_NAME_ONE
      ? undefined
      : secrets.find((secret) => !isTrueOf(space.codeOf(secret), note));
  const example =
    witness === undefined ? '' : ` The code could still be ${codeText(space.codeOf(witness))}.`;
  return { rows: [], words: `the rows do not prove that.${example}` };
}

/** A note is wrong if the rows do not prove it, even if it happens to be true of the secret. */
export function wrongNote(evidence: NotedEvidence, aCase: Case): Hint | null {
  const unproven = evidence.noted.filter(isSlotFact).filter((fact) => !holds(aCase.truth, fact));
  const first = unproven.find(({ kind }) => kind === 'in') ?? unproven[0];
  if (!first) return null;

  const isCertainty = first.kind === 'in';
  const facts = isCertainty ? [first] : unproven.filter(({ symbol }) => symbol === first.symbol);
  const name = symbolText(first.symbol);
  const slots =
    facts.length === evidence.rules.pegs ? 'every slot' : slotList(facts.map(({ slot }) => slot));
  const claim = `${isCertainty ? `have ${name} as certain in` : `strike ${name} from`} ${slots}`;
  const { rows, words } = objectionTo(first, evidence, aCase);
  return {
    kind: 'wrong-note',
    name: 'Wrong note',
    rows,
    facts,
    nudge: `Look at your notes for ${name}. Do the rows prove them?`,
    words: `Your notes ${claim}, but ${words}`,
    outcome: `Your notes no longer ${claim}.`,
  };
}
