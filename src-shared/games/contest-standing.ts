// The high scores and the duels' tallies. They are worked out from the finished games, and stored nowhere.
import { STRENGTHS, type Strength } from '../engine/board';
import { groupedBy } from '../lists';
import { isDecided, isDuel, leaderOf, nameAt, RIVAL_NAMES, SEATS } from './duel';
import type { DuelGame, DuelTerms, Game } from './game';
import { runStandingOf, type RunStanding } from './high-scores';
import { isRun } from './run-standing';

export const INITIALS_LENGTH = 3;

/** How all the duels between two players have gone, whichever seats they had. */
export interface Tally {
  readonly names: readonly string[];
  /** For each of the names. */
  readonly wins: readonly number[];
  readonly draws: number;
}

export interface ContestStanding extends RunStanding {
  /** The pair who played last come first. */
  readonly tallies: readonly Tally[];
}

const namesIn = (terms: DuelTerms): string[] => SEATS.map((seat) => nameAt(terms, seat));

const pairKey = (names: readonly string[]): string => JSON.stringify(names.toSorted());

function talliesOf(duels: readonly DuelGame[]): Tally[] {
  const byPair = groupedBy(duels.toReversed(), ({ terms }) => pairKey(namesIn(terms)));
  return byPair.map(([, theirs]) => {
    const names = theirs[0] ? namesIn(theirs[0].terms) : [];
    const winners = theirs.map((duel) => {
      const leader = leaderOf(duel);
      return leader === null ? null : nameAt(duel.terms, leader);
    });
    const wonBy = (name: string | null): number => winners.filter((each) => each === name).length;
    return { names, wins: names.map(wonBy), draws: wonBy(null) };
  });
}

/** `games` come oldest first. */
export const contestStandingOf = (games: readonly Game[]): ContestStanding => ({
  ...runStandingOf(games.filter(isRun)),
  tallies: talliesOf(games.filter(isDuel).filter(isDecided)),
});

/** No player can take a rival's name, which is longer than initials. */
export const rivalNamed = (name: string): Strength | undefined =>
  STRENGTHS.find((rival) => RIVAL_NAMES[rival] === name);

/** The robots that have lost a duel, to anyone. */
export const rivalsBeaten = ({ tallies }: ContestStanding): Strength[] =>
  STRENGTHS.filter((rival) =>
    tallies.some(({ names, wins }) =>
      names.some((name, seat) => rivalNamed(name) === rival && (wins[1 - seat] ?? 0) > 0),
    ),
  );

/** That of these two players, by their seats. */
export function tallyOf({ tallies }: ContestStanding, terms: DuelTerms): Tally {
  const names = namesIn(terms);
  const theirs = tallies.find((tally) => pairKey(tally.names) === pairKey(names));
  const wins = names.map((name) => theirs?.wins[theirs.names.indexOf(name)] ?? 0);
  return { names, wins, draws: theirs?.draws ?? 0 };
}
