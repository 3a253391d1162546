// One code on one board.
import { codeAt } from '../engine/code';
import { fixedSecretOf } from '../engine/deal';
import { lockOf } from '../engine/locks';
import type { SingleGame } from './game';
import { plainRules, type KindRules } from './kind-rules';

export const SINGLE: KindRules<SingleGame> = {
  ...plainRules(),
  // A code that dodges is the same for everyone, so its game code needs only the rules.
  fixedGameOf: ({ board, board: { rules } }) =>
    lockOf(rules).dodges ? { rules, secret: codeAt(rules, 0), salt: 0 } : fixedSecretOf(board),
  isSound: ({ board }) => lockOf(board.rules).dodges === (board.codemaker.kind === 'adversary'),
};
