// `npm run explain`.
import { parseArgs } from 'node:util';
import { markingProblem } from '../src-shared/engine/moves';
import { RULE_LIMITS, type Rules } from '../src-shared/engine/rules';
import type { Row } from '../src-shared/engine/score';
import { explain, parseRow } from '../src-shared/reasoning/explain';
import { rowList } from '../src-shared/reasoning/wording/phrases';
import { refusalWords } from '../src-shared/refusals';
import { smallestClash } from '../src-shared/solver/clash';
import { BOARD_OPTIONS, BOARD_USAGE, rulesFrom, runBoardProgram } from './board-program';

const USAGE = `Usage: npm run -s explain -- [options] GUESS:EXACT,NEAR...

Prints every step of reasoning from rows such as 1122:1,0, one line of JSON each.

${BOARD_USAGE}
  --help           show this text`;

function rowsFrom(rules: Rules, texts: readonly string[]): Row[] {
  const { most } = RULE_LIMITS.tries;
  if (texts.length === 0 || texts.length > most)
    throw new Error(`Give from 1 to ${most} rows, such as 1122:1,0.`);
  const rows = texts.map((text) => {
    const row = parseRow(rules, text);
    if (!row.ok) throw new Error(row.reason);
    const problem = markingProblem(rules, [], row.value);
    if (problem) throw new Error(`${text}: ${refusalWords(problem)}`);
    return row.value;
  });
  const clash = smallestClash(rules, rows);
  if (clash.length > 0) throw new Error(`No code fits ${rowList(clash)} together.`);
  return rows;
}

runBoardProgram('explain', () => {
  const { values, positionals } = parseArgs({ options: BOARD_OPTIONS, allowPositionals: true });
  if (values.help) {
    console.log(USAGE);
    return;
  }
  const rules = rulesFrom(values);
  for (const step of explain(rules, rowsFrom(rules, positionals)))
    console.log(JSON.stringify(step));
});
