import { appendFileSync } from 'node:fs';
import { makeLine } from '../../src-main/storage/history-lines';
import type { Move } from '../../src-shared/engine/board';
import { boardFromSeed, secretFromSeed } from '../../src-shared/engine/deal';
import { CLASSIC_RULES } from '../../src-shared/engine/rules';
import type { Game } from '../../src-shared/games/game';
import { newGame } from '../../src-shared/games/modes';
import { range } from '../../src-shared/numbers';
import { ProfileFolder } from '../drive/profile-folder';

const GAMES_A_WRITE = 10_000;

/** A game won in up to five guesses. */
export function wonGame(number: number): Game {
  const id = number.toString(16).padStart(16, '0');
  // A short seed lets a million games fit the history's limit.
  const seed = number.toString(36);
  const secret = secretFromSeed(CLASSIC_RULES, seed);
  const miss = secret.map((symbol) => (symbol % 6) + 1);
  const codes = [...Array<number[]>(2 + (number % 3)).fill(miss), secret];
  const moves = codes.map((code): Move => ({ kind: 'guess', code }));
  return newGame(id, 'classic', {
    kind: 'single',
    board: { ...boardFromSeed(CLASSIC_RULES, seed), moves },
  });
}

export function profileWith(games: number): ProfileFolder {
  const profile = new ProfileFolder().withSettings();
  const firstMs = Date.now() - games * 1000;
  const lineOf = (number: number): string => {
    const finishedAt = new Date(firstMs + number * 1000).toISOString();
    return `${makeLine({ game: wonGame(number), machine: 'atari', finishedAt, elapsedMs: 60_000 })}\n`;
  };
  for (let first = 0; first < games; first += GAMES_A_WRITE) {
    const lines = range(Math.min(GAMES_A_WRITE, games - first)).map((offset) =>
      lineOf(first + offset),
    );
    appendFileSync(profile.file('games.jsonl'), lines.join(''));
  }
  return profile;
}
