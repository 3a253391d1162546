// A guess with its marks, as files and the levels write it: "1122 2,0".
import { codeFromText, codeToText } from './code';
import type { Row } from './score';

export const rowToText = ({ guess, exact, near }: Row): string =>
  `${codeToText(guess)} ${exact},${near}`;

/** Any other text becomes a row whose guess no rules allow. */
export function rowFromText(text: string): Row {
  const [, digits = '', exact, near] = /^(\d+) (\d),(\d)$/.exec(text) ?? [];
  return { guess: codeFromText(digits), exact: Number(exact), near: Number(near) };
}
