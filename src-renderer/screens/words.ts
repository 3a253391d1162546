// Numbers, times, rows and codes, as the screens write them.
import type { ToolMove } from '../../src-shared/engine/board';
import type { Row } from '../../src-shared/engine/score';
import type { Game } from '../../src-shared/games/game';
import { gameCodeOf } from '../../src-shared/games/kinds';
import { TOOLS } from '../../src-shared/heist/tools';
import { sentenceIn, type Sentence } from '../../src-shared/reasoning/sentence';
import { withoutEchoes } from '../../src-shared/reasoning/statements';
import { refusalIn, type Refusal } from '../../src-shared/refusals';
import type { ToolId } from '../../src-shared/run-ids';
import { codeText, symbolText } from '../../src-shared/signs';
import { isAdvice, type HintId } from '../../src-shared/solver/hint-kinds';
import { say } from '../model/say';
import { NO_MARK, scoreText } from '../model/text';

export const refusalWords = (refusal: Refusal): string => refusalIn(say.refusals, refusal);

export const wordsOf = (sentence: Sentence): string => sentenceIn(say.sentences, sentence);

/** The coach's sentences one after another, as a paragraph. */
export const proseOf = (sentences: readonly Sentence[]): string =>
  withoutEchoes(sentences).map(wordsOf).join(' ');

export const hintName = (id: HintId): string =>
  isAdvice(id) ? say.coach.advice[id] : say.coach.techniques[id];

/** Minutes and seconds: "1:05". */
export function duration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export const rowText = (row: Row): string => `${codeText(row.guess)}  ${scoreText(row) || NO_MARK}`;

/** A game code in groups that are easy to read out: `ABC-DEF`, `ABC-DEFG`, `ABC-DEF-GHJK` or `ABC-DEF-GHJ-KMN`. */
export const spacedCode = (code: string): string =>
  code.replace(
    /^(.{3})(.{3}(?=.{2}))?(.{3}(?=.{3}))?(.+)$/u,
    (_, ...groups: (string | undefined)[]) => groups.slice(0, 4).filter(Boolean).join('-'),
  );

/** Empty for a game with no fixed secret. */
export const codeName = (game: Game): string => spacedCode(gameCodeOf(game) ?? '');

export const toolGiftWords = (tool: ToolId, count: number): string =>
  `${say.tools.byId[tool].name}: ${say.run.moreGuesses({ count })}`;

/** A tool's readings are all of one kind. */
export function toolWorkWords({ tool: id, readings }: ToolMove): string {
  const tool = say.tools.byId[id].name;
  const [first] = readings;
  if (!first) return `${toolGiftWords(id, TOOLS[id].guesses ?? TOOLS[id].rescues ?? 0)}.`;
  if (first.kind === 'count') {
    const symbols = readings.flatMap((each) =>
      each.kind === 'count' ? symbolText(each.symbol) : [],
    );
    return first.found > 0
      ? say.tools.work.counted({ tool, symbol: symbolText(first.symbol), count: first.found })
      : say.tools.work.ruledOut({ tool, symbols });
  }
  if (first.kind === 'check') {
    const slots = readings.flatMap((each) =>
      each.kind === 'check' && each.found ? each.slot + 1 : [],
    );
    return slots.length > 0
      ? say.tools.work.foundRight({ tool, slots })
      : say.tools.work.foundNoneRight({ tool });
  }
  const slots = readings.flatMap((each) =>
    each.kind === 'peek' ? { slot: each.slot + 1, symbol: symbolText(each.found) } : [],
  );
  // A tool that shows more than two slots shows them all.
  return slots.length > 2
    ? say.tools.work.showedCode({ tool, code: codeText(readings.map(({ found }) => found)) })
    : say.tools.work.showed({ tool, slots });
}
