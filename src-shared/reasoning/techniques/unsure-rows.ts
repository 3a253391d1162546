// What can be had from rows whose marks are still to come, or may be false.
import { hasExact, type AnyClue } from '../clue';
import { holds, implies, opposite, type Fact, type Facts } from '../facts';
import { byRowOf, isFact, type Finding, type Premise, type Technique } from '../technique';
import { knownOfRow } from './premises';

const isUnsure = (clue: AnyClue): clue is AnyClue => !hasExact(clue);

export const NO_WIN = byRowOf(isUnsure, 'no-win', (known, clue) => {
  const doubtful = clue.places.filter((place) => !holds(known, place));
  const last = doubtful[0] ?? clue.places.at(-1);
  if (!last || doubtful.length > 1) return [];
  const because = (): Premise[] => [
    ...knownOfRow(
      clue,
      clue.places.filter((place) => place !== last),
    ),
    { say: 'did-not-win', row: clue.index },
  ];
  return [{ facts: [opposite(last)], because }];
});

/** What a row would prove, if it could be trusted. */
interface Testimony {
  readonly clue: AnyClue;
  readonly finding: Finding;
}

const attests = ({ finding }: Testimony, fact: Fact): boolean =>
  finding.facts.some((each) => implies(each, fact));

function premisesOf({ finding }: Testimony, told: readonly Fact[]): Premise[] {
  return finding.because(finding.facts.filter((each) => told.some((fact) => implies(each, fact))));
}

function agreed(technique: Technique, known: Facts, one: Testimony, other: Testimony): Finding[] {
  const facts = [
    ...one.finding.facts.filter((fact) => attests(other, fact)),
    ...other.finding.facts.filter((fact) => attests(one, fact)),
  ].filter((fact) => !holds(known, fact));
  if (facts.length === 0) return [];
  const rows = [one.clue.index, other.clue.index];
  function because(told: readonly Fact[]): Premise[] {
    const [first, second] = [premisesOf(one, told), premisesOf(other, told)];
    const isPlain = [...first, ...second].filter((premise) => !isFact(premise)).length === 2;
    const opening = (row: number, isSecond: boolean): Premise[] =>
      isPlain ? [] : [{ say: isSecond ? 'or-row-true' : 'if-row-true', row }];
    return [
      ...opening(one.clue.index, false),
      ...first,
      ...opening(other.clue.index, true),
      ...second,
      { say: 'not-both-false', rows },
    ];
  }
  const distinct = facts.filter(
    (fact, at) => facts.findIndex((each) => implies(each, fact) && implies(fact, each)) === at,
  );
  return [{ technique, clues: [one.clue, other.clue], facts: distinct, because }];
}

/** Only one row can be false, so what two of them each prove is true. `readings` are the ways to read a row. */
export function twoWitnesses(readings: readonly Technique[]): Technique {
  const technique: Technique = {
    id: 'two-witnesses',
    difficulty: 'two-rows',
    suits: (clues) => clues.some(({ claim }) => claim),
    find(known, clues) {
      const testimonies = clues.flatMap((clue) =>
        (clue.claim ? readings : [])
          .flatMap(({ find }) => find(known, clue.claim ? [clue.claim] : [], []))
          .map((finding) => ({ clue, finding })),
      );
      return testimonies.flatMap((one) =>
        testimonies
          .filter((other) => one.clue.index < other.clue.index)
          .flatMap((other) => agreed(technique, known, one, other)),
      );
    },
  };
  return technique;
}
