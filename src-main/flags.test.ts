import { expect, test } from 'vitest';
import { parseFlags } from './flags';

test('reads its own flags and lets the others pass', () => {
  const args = [
    '.',
    '--no-sandbox',
    '--machine=Atari',
    '--game',
    'a b=c',
    '--inspect=0',
    '--fullscreen',
  ];
  expect(parseFlags(args)).toEqual({
    ok: true,
    value: { machine: 'atari', game: 'a b=c', fullscreen: true },
  });
});

test.each([
  ['es', 'es'],
  ['PL', 'pl'],
  ['es-419', 'es'],
  ['pl_PL.UTF-8', 'pl'],
  ['fr', 'en'],
])('--lang=%s shows %s', (tag, lang) => {
  expect(parseFlags([`--lang=${tag}`])).toEqual({ ok: true, value: { lang } });
});

test.each([
  [['--lang=spanish'], /^--lang must be one of en, es, pl.*, not "spanish"/],
  [['--machine=c64'], /^--machine must be one of spectrum, atari, not "c64"/],
  [['--mode=blitz'], /^--mode must be one of classic/],
  [['--machine'], /^--machine needs a value/],
  [['--game='], /^--game needs a value/],
  [['--game', '--fullscreen'], /^--game needs a value/],
  [[`--game=${'x'.repeat(5000)}`], /^--game takes at most 4096/],
  [['--code=AAAAAA'], /^--code is not a game code. A character is wrong/],
  [['--mode=daily', '--game=x'], /^--game and --mode=daily cannot/],
  [
    ['--level=8-1'],
    /^--level must be a tape from 1 to 7 and a level from 1 to 8, as in 3-5, not "8-1"/,
  ],
  [['--level=3-5', '--mode=daily'], /^--level and --mode=daily cannot/],
  [['--level=3-5', '--game=x'], /^--level and --game cannot/],
  [['--mode=run', '--game=194-HEK-4FX'], /^--game looks like a run's seed.* A character is wrong/],
  [['--mode=run', '--game= 194 hke 4f5'], /^--game looks like a run's seed.* two are swapped/],
  ...['94H-EK4-HQ', '94h ek4 hq', '94HEK4HQ', 'Seed: 94H-EK4-HQ'].map((seed) => [
    ['--mode=run', `--game=${seed}`],
    /^--game .* from the old Run of ten safes/,
  ]),
  ...[
    '194-HEK-4F',
    '194-hek-4f',
    '194-HEK-',
    '194-HEK',
    '194-HE-4F5',
    '94-HEK-4F5',
    '194-HEK-4F55',
    '194HEK4F',
    'Seed: 194-HEK-4F',
    'ABC-DEF-G',
  ].map((seed) => [
    ['--mode=run', `--game=${seed}`],
    /^--game looks like a run's seed.* has 9 characters, not \d+\.$/,
  ]),
  [['--mode=run', '--game=194HEK4FX'], /^--game looks like a run's seed.* A character is wrong/],
  [
    ['--lock=rusty'],
    /^--lock must be one of none, exact, fibber, hilo, late, stiff, strict, devious/,
  ],
  [['--lock=fibber,late'], /Two locks at once are not offered/],
  [['--lock=fibber', '--lock=late'], /Two locks at once are not offered/],
  [['--lock=none', '--mode=devious'], /not offered in that mode/],
  [['--lock=hilo', '--mode=devious'], /Two locks at once are not offered/],
  [['--lock=late', '--mode=puzzle'], /so it has no puzzles/],
  [['--lock=exact', '--mode=daily'], /not offered in that mode/],
  [['--lock=exact', '--level=1-1'], /cannot be used together/],
  [['--fullscreen=yes'], /^--fullscreen takes no value/],
  [['--fullscreen', '--windowed'], /cannot be used together/],
])('names the flag that is wrong (%#)', (args, reason) => {
  expect(parseFlags(args).reason).toMatch(reason);
});

test.each([
  ['run', '194 hek 4f5'],
  ...[
    'password',
    'Seed: 194-HEK-4F5',
    'big-day',
    'game2026',
    'seed-12',
    '26-12-30',
    'one two six',
    'FRIDAY',
    'TEAM7',
    'GAME2026',
    'RED CAT',
    'top-10-run',
  ].map((text) => ['run', text]),
  ['classic', '194-HEK-4FX'],
  ['classic', '94H-EK4-HQ'],
])('--mode=%s plays the text "%s"', (mode, game) => {
  expect(parseFlags([`--mode=${mode}`, `--game=${game}`]).value).toEqual({ mode, game });
});
