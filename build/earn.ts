// Has the bots play for the figures that the Run carries: each safe's par, or the rivals' high scores.
import { writeFileSync } from 'node:fs';
import { STRENGTHS } from '../src-shared/engine/board';
import { ALL_DOORS, rulesOf } from '../src-shared/heist/building';
import { doorText } from '../src-shared/heist/safe';
import { COACH } from './bots/guessers';
import { meanAtSafe } from './bots/lone-board';
import { usualRunOf } from './bots/rivals';

function write(path: string, entries: [string, unknown][]): void {
  writeFileSync(path, `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`);
  console.log(`Wrote ${path}.`);
}

const [job] = process.argv.slice(2);
if (job === 'pars') {
  write(
    'src-shared/heist/coach-means.json',
    ALL_DOORS.map(rulesOf).map((rules) => [doorText(rules), meanAtSafe(COACH, rules)]),
  );
} else if (job === 'rivals') {
  write(
    'src-shared/games/rival-runs.json',
    STRENGTHS.map((strength) => [strength, usualRunOf(strength)]),
  );
} else {
  console.error('Usage: npm run earn -- pars|rivals');
  process.exitCode = 1;
}
