// A player at a level, with the solver at hand.
import { inPlainWords } from '../reasoning/explain';
import { evidenceOf } from '../solver/position';
import { answer } from '../solver/questions';
import { dealt } from './games';
import { Player } from './player';

export const playerOf = (level) => new Player({ ...dealt({ mode: 'course', level }), id: level });
export const questionOf = ({ game }) => ({ ...evidenceOf(game), exercise: game.exercise });

export function reasonFor(player) {
  const objection = answer('objection', {
    ...questionOf(player),
    wrong: player.active.wrongAnswer,
  });
  player.act({ kind: 'object', objection });
  return inPlainWords(player.active.hint.hint.words);
}
