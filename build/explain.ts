// `npm run explain`.
import { parseArgs } from 'node:util';
import { smallestClash } from '../src-shared/engine/clash';
import { fittingCodes } from '../src-shared/engine/fitting';
import { mayFib } from '../src-shared/engine/locks';
import { RULE_LIMITS, type Rules } from '../src-shared/engine/rules';
import { hasScore, isMarked, type Row } from '../src-shared/engine/score';
import { refusalInEnglish } from '../src-shared/languages/en/refusals';
import { rowList } from '../src-shared/languages/en/sentences/phrases';
import { LOCK_IDS } from '../src-shared/lock-ids';
import { BOARD_OPTIONS, BOARD_USAGE, rulesFrom, runBoardProgram } from './board-program';
import { exampleRow, explain, parseRow } from './printed-steps';

const USAGE = `Usage: npm run -s explain -- [options] GUESS:EXACT,NEAR...

Prints every step of reasoning from rows such as 1122:1,0, one line of JSON each.

${BOARD_USAGE}
  --lock=NAME      ${LOCK_IDS.join(', ')}
                   A row is 1122:1 under exact, and 1122:1,higher under hilo.
                   Under late, the last may be 1122 alone.
  --help           show this text`;

const whyImpossible = (row: Row): string =>
  hasScore(row)
    ? refusalInEnglish({ kind: 'impossible-marks', exact: row.exact, near: row.near })
    : 'No code gives this guess those marks.';

function rowsFrom(rules: Rules, texts: readonly string[]): Row[] {
  const { most } = RULE_LIMITS.tries;
  if (texts.length === 0 || texts.length > most)
    throw new Error(`Give from 1 to ${most} rows, such as ${exampleRow(rules)}.`);
  const rows = texts.map((text, index) => {
    const row = parseRow(rules, text);
    if (!row.ok) throw new Error(row.reason);
    if (!isMarked(row.value) && index < texts.length - 1)
      throw new Error(`${text}: Only the last row can still be waiting for its marks.`);
    if (smallestClash(rules, [row.value]).length > 0)
      throw new Error(`${text}: ${whyImpossible(row.value)}`);
    return row.value;
  });
  if (fittingCodes({ rules, rows }).length > 0) return rows;
  throw new Error(
    mayFib(rules)
      ? 'No code fits these rows, even if one of them is false.'
      : `No code fits ${rowList(smallestClash(rules, rows))} together.`,
  );
}

function locksFrom(name = 'none'): Rules['locks'] {
  const locks = LOCK_IDS.filter((id) => id === name.toLowerCase());
  if (locks.length === 0 && name !== 'none')
    throw new Error(`--lock must be one of ${LOCK_IDS.join(', ')}.`);
  return locks;
}

runBoardProgram('explain', () => {
  const { values, positionals } = parseArgs({
    options: { ...BOARD_OPTIONS, lock: { type: 'string' } },
    allowPositionals: true,
  });
  if (values.help) {
    console.log(USAGE);
    return;
  }
  const rules = { ...rulesFrom(values), locks: locksFrom(values.lock) };
  for (const step of explain(rules, rowsFrom(rules, positionals)))
    console.log(JSON.stringify(step));
});
