// A duel, as its pages speak of it.
import { costOfFailure, nameAt, totalCost, type DuelGame } from '../../../src-shared/contests/duel';
import { RIVALS } from '../../../src-shared/contests/rivals';
import { tallyOf, type ContestStanding } from '../../../src-shared/contests/standing';
import type { Emblem } from '../../../src-shared/emblems';
import { SEATS, type DuelTerms, type Seat } from '../../../src-shared/engine/duel';
import type { Rules } from '../../../src-shared/engine/rules';
import { plural } from '../words';

export const emblemAt = ({ rival }: DuelTerms, seat: Seat): Emblem =>
  rival && seat === 1 ? RIVALS[rival].emblem : 'player';

export const scoringWords = (rules: Rules): string =>
  `Break each other's codes. The fewest guesses win. A failure counts as ${costOfFailure(rules)}, and a tie is a draw.`;

export const marginWords = (game: DuelGame): string =>
  plural(Math.abs(totalCost(game, 0) - totalCost(game, 1)), 'guess', 'guesses');

export function tallyWords(standing: ContestStanding, terms: DuelTerms): string {
  const { wins, draws } = tallyOf(standing, terms);
  const counts = SEATS.map((seat) => `${wins[seat]} by ${nameAt(terms, seat)}`);
  return `Duels won: ${[...counts, ...(draws > 0 ? [`${draws} drawn`] : [])].join(', ')}`;
}
