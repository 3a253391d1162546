// Working backwards: the few findings on a trail that some facts really rest on.
import { sum } from '../numbers';
import {
  holds,
  implies,
  isIn,
  isOpen,
  keyOf,
  notIn,
  placedSlots,
  slotsIn,
  symbolsIn,
  type Fact,
  type Facts,
} from './facts';
import { isFact, type Finding, type TechniqueId, type Use } from './technique';
import type { Trail } from './trail';

export interface Trace {
  /** In an order in which each follows from those before. */
  readonly uses: readonly Use[];
  /** The facts from the start of the trail that they draw on. */
  readonly needs: readonly Fact[];
}

/** What a finding rests on, and about how many sentences it takes. */
interface Outline {
  readonly needs: readonly Fact[];
  readonly length: number;
}

/** The best way to come by a fact: from a finding, or else from other facts that amount to it. */
interface Source {
  readonly use?: Use;
  readonly needs: readonly Fact[];
  /** In sentences, with all that it needs. */
  readonly length: number;
}

const outlines = new WeakMap<Finding, Outline>();

function outlineOf(finding: Finding): Outline {
  const kept = outlines.get(finding);
  if (kept) return kept;
  const premises = finding.because(finding.facts.slice(0, 1));
  const facts = premises.filter(isFact);
  const { uses = [], needs = facts } = finding.supposition ?? {};
  const recalls = Number(facts.some((fact) => 'count' in fact));
  const detour = sum(uses.map((use) => outlineOf(use.finding).length));
  const outline = { needs, length: detour + premises.length - facts.length + recalls + 1 };
  outlines.set(finding, outline);
  return outline;
}

/** The cells of the notes that amount to a fact. Null if they do not. */
function cellsShowing(fact: Fact, known: Facts): Fact[] | null {
  const { symbol } = fact;
  switch (fact.kind) {
    case 'not-in':
      return null;
    case 'in':
      return symbolsIn(known).flatMap((other) => (other === symbol ? [] : notIn(other, fact.slot)));
    case 'least': {
      const slots = placedSlots(known, symbol).slice(0, fact.count);
      return slots.length === fact.count ? slots.map((slot) => isIn(symbol, slot)) : null;
    }
    case 'most': {
      const closed = slotsIn(known).filter((slot) => !isOpen(known, symbol, slot));
      const enough = known.open.length - fact.count;
      return closed.length >= enough
        ? closed.slice(0, enough).map((slot) => notIn(symbol, slot))
        : null;
    }
  }
}

export class Tracer {
  private readonly sources = new Map<number, Source>();

  /** Where there is a choice, the `favoured` technique is taken. */
  constructor(
    private readonly trail: Trail,
    private readonly favoured?: TechniqueId,
  ) {}

  /** The facts must all be known by the end of the trail. */
  trace(facts: readonly Fact[]): Trace {
    const used = new Map<Finding, Fact[]>();
    const needs: Fact[] = [];
    const seen = new Set<number>();
    const visit = (fact: Fact): void => {
      if (seen.has(keyOf(fact))) return;
      seen.add(keyOf(fact));
      if (holds(this.trail.start, fact)) {
        needs.push(fact);
        return;
      }
      const source = this.sourceOf(fact, used.keys());
      source.needs.forEach(visit);
      if (!source.use) return;
      const { finding, facts: told } = source.use;
      used.set(finding, [...new Set([...(used.get(finding) ?? []), ...told])]);
    };
    facts.forEach(visit);
    return { uses: [...used].map(([finding, told]) => ({ finding, facts: told })), needs };
  }

  /** A trace that ends with this very finding. */
  traceFinding(finding: Finding, facts: readonly Fact[]): Trace {
    const { uses, needs } = this.trace(outlineOf(finding).needs);
    return { uses: [...uses, { finding, facts }], needs };
  }

  /** A finding that is in use already costs nothing more. */
  private sourceOf(fact: Fact, used: Iterable<Finding>): Source {
    for (const finding of used) {
      const stronger = finding.facts.find((each) => implies(each, fact));
      if (stronger) return { use: { finding, facts: [stronger] }, needs: [], length: 0 };
    }
    return this.bestSource(fact);
  }

  private lengthOf(facts: readonly Fact[]): number {
    const sources = facts
      .filter((fact) => !holds(this.trail.start, fact))
      .map((fact) => this.bestSource(fact));
    const distinct = new Map(sources.map((source) => [source.use?.finding ?? source, source]));
    return sum([...distinct.values()].map(({ length }) => length));
  }

  /** Only the round in which it first became known is looked at, so that no fact can rest on itself. */
  private bestSource(fact: Fact): Source {
    const kept = this.sources.get(keyOf(fact));
    if (kept) return kept;
    const round = this.trail.rounds.find(({ known }) => holds(known, fact));
    if (!round) throw new Error('The trail does not reach a fact that was to be traced.');
    const { findings, known } = round;
    const options = findings.flatMap((finding): Source | [] => {
      const stronger = finding.facts.find((each) => implies(each, fact));
      if (!stronger) return [];
      const { needs, length } = outlineOf(finding);
      const own = finding.technique.id === this.favoured ? 0 : length;
      return { use: { finding, facts: [stronger] }, needs, length: own + this.lengthOf(needs) };
    });
    const cells = options.length === 0 ? cellsShowing(fact, known) : null;
    if (cells) options.push({ needs: cells, length: this.lengthOf(cells) });
    const best = options.reduce((one, other) => (other.length < one.length ? other : one));
    this.sources.set(keyOf(fact), best);
    return best;
  }
}
