// The two kinds of code that friends send. Whoever is sent one may not know which it is, so a page for either takes both.
import { parseGameCode } from '../../../src-shared/engine/game-code';
import { parseRunSeed } from '../../../src-shared/heist/seed';
import type { Catalogue } from '../../../src-shared/languages/catalogue';
import type { Refusal } from '../../../src-shared/refusals';
import type { Result } from '../../../src-shared/result';
import { namedByCode, namedRun, type NamedGame } from '../starting/named-game';
import type { StartNeeds } from '../starting/offer-game';

export type CodeKind = keyof Catalogue['gameCodes']['kinds'];
export type CodeParser = (text: string) => Result<unknown, Refusal>;

/** That of the page's own kind comes first. */
export const PARSERS: Readonly<Record<CodeKind, readonly [CodeParser, CodeParser]>> = {
  'game-code': [parseGameCode, parseRunSeed],
  seed: [parseRunSeed, parseGameCode],
};

/** Null for a code of either kind. Anything else is refused as the page's own kind. */
export function refusalOf(kind: CodeKind, text: string): Refusal | null {
  const [own, other] = PARSERS[kind];
  const parsed = own(text);
  return parsed.ok || other(text).ok ? null : parsed.reason;
}

/** For a code that `refusalOf` has passed. The kinds differ in length, so no code is both. */
export function gameOfCode(context: StartNeeds, code: string): NamedGame {
  const fixed = parseGameCode(code);
  return fixed.ok ? namedByCode(context, fixed.value) : namedRun(context, code);
}
