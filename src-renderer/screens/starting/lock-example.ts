// The example on the Free play page. The engine plays it, so it cannot differ from the game.
import { fibOn, rowsOf, secretOf, type Board } from '../../../src-shared/engine/board';
import { codeFromText } from '../../../src-shared/engine/code';
import { boardWith } from '../../../src-shared/engine/deal';
import { showsOrder } from '../../../src-shared/engine/locks';
import { playGuess } from '../../../src-shared/engine/moves';
import { CLASSIC_RULES } from '../../../src-shared/engine/rules';
import type { LockId } from '../../../src-shared/lock-ids';
import { LOCK_LOOKS } from '../../model/lock-words';
import { say } from '../../model/say';
import type { Block, ExampleRow } from '../../model/view';

const CODE = codeFromText('1652');
/** With this, a lock that fibs does so in its second row. */
const SALT = 15;

function rowsOn(board: Board): ExampleRow[] {
  const fib = secretOf(board) && fibOn(board);
  return rowsOf(board).map((row, index) => ({
    row,
    truth: fib?.rowIndex === index ? fib.truth : undefined,
  }));
}

export function lockExample(lock: LockId | undefined, shownAt: number): Block {
  const { rule, moral } = say.locks[lock ?? 'none'];
  const { emblem, example } = LOCK_LOOKS[lock ?? 'none'];
  let board = boardWith({ ...CLASSIC_RULES, locks: lock ? [lock] : [] }, CODE, { salt: SALT });
  const frames = example
    .split(' ')
    .map(codeFromText)
    .map((guess): ExampleRow[] => {
      const played = playGuess(board, guess);
      if (!played.ok) return [...rowsOn(board), { row: { guess }, isRefused: true }];
      board = played.value;
      return rowsOn(board);
    });
  return {
    kind: 'lock',
    emblem,
    rule,
    moral,
    showsOrder: showsOrder(board.rules),
    code: secretOf(board),
    slots: CODE.length,
    frames: [[], ...frames],
    shownAt,
  };
}
