// Walks through JSON that is too long to hold at once, and cuts out the objects of a list one by one.
import { createScanner } from 'jsonc-parser';
import type { Flaw } from '../../src-shared/profile/flaw';
import { flawAtStartOf, lineBreaksIn, parseJson, parseStrictly, withoutPadding } from './json-text';

/** Several times the longest game, however it is indented. */
const LONGEST_OBJECT = 65_536;
/** Several times the depth of any game, so that a brace that is never closed is soon given up on. */
const DEEPEST_OBJECT = 16;

export interface ListedObject {
  readonly kind: 'object';
  readonly value: unknown;
  /** Strict JSON, on one line. */
  readonly text: string;
  readonly line: number;
  /** Whether the file has just that text, at the end of a line. */
  readonly isPlain: boolean;
}

export type ListPart =
  | ListedObject
  | { readonly kind: 'flaw'; readonly flaw: Flaw }
  /** `filler` is a comma, a comment or a Markdown fence. */
  | { readonly kind: 'open' | 'close' | 'filler' };

export const isFiller = (token: string): boolean =>
  /^(,|\/\/.*|\/\*.*\*\/)?$/s.test(token) || withoutPadding(token).trim() === '';

/** Each of its `take` methods gives null when it needs more text, or there is no more. */
export class JsonCursor {
  line = 1;
  private text = '';
  private at = 0;
  private scanner = createScanner('');
  private hasAllText = false;

  /** Takes the next piece of the text, or null at its end. */
  feed(piece: string | null): void {
    this.text = this.text.slice(this.at) + (piece ?? '');
    this.at = 0;
    this.scanner = createScanner(this.text);
    this.hasAllText = piece === null;
  }

  /** Spaces, line breaks and comments are tokens too. */
  takeToken(): string | null {
    const token = this.peekToken();
    if (token !== null) this.advanceTo(this.at + token.length);
    return token;
  }

  /** Passes over blank space. To save parsing it, a line that `isWanted` turns down is passed over too. */
  takeListPart(isWanted?: (line: string) => boolean): ListPart | null {
    for (;;) {
      // A million lines are read sooner if their ends are not left to the scanner.
      for (; this.text[this.at] === '\n'; this.at++) this.line++;
      if (this.text[this.at] === '{') {
        const text = this.restOfLineIfBraced();
        if (text === null || !isWanted || isWanted(text) || !this.endsLine(text))
          return this.takeObject(text);
        this.at += text.length;
        continue;
      }
      const token = this.peekToken();
      if (token === null) return null;
      const isBlank = token.trim() === '';
      const isBracket = token === '[' || token === ']';
      if (!isBlank && !isBracket && !isFiller(token)) return this.skipFlaw(false);
      this.advanceTo(this.at + token.length);
      if (isBracket) return { kind: token === '[' ? 'open' : 'close' };
      if (!isBlank) return { kind: 'filler' };
    }
  }

  /** Whether what reaches the end of the text so far may go on in the next piece. */
  private get mayGoOn(): boolean {
    return !this.hasAllText && this.text.length - this.at <= LONGEST_OBJECT;
  }

  private peekToken(): string | null {
    this.scanner.setPosition(this.at);
    this.scanner.scan();
    const end = this.scanner.getPosition();
    const isIncomplete = end >= this.text.length && this.mayGoOn;
    return isIncomplete || end === this.at ? null : this.text.slice(this.at, end);
  }

  private advanceTo(end: number): void {
    this.line += lineBreaksIn(this.text.slice(this.at, end));
    this.at = end;
  }

  private restOfLineIfBraced(): string | null {
    const lineBreak = this.text.indexOf('\n', this.at);
    const end = lineBreak < 0 ? this.text.length : lineBreak;
    if (end - this.at > LONGEST_OBJECT) return null;
    const rest = this.text.slice(this.at, end).trimEnd();
    if (rest.endsWith('}')) return rest;
    return rest.endsWith('},') ? rest.slice(0, -1) : null;
  }

  private endsLine(restOfLine: string): boolean {
    return this.text.includes('\n', this.at + restOfLine.length);
  }

  /** The game writes one object a line, and such a line needs no scanning. */
  private takeObject(restOfLine: string | null): ListPart | null {
    const { line } = this;
    const plain = restOfLine === null ? undefined : parseStrictly(restOfLine);
    if (restOfLine !== null && plain !== undefined) {
      this.at += restOfLine.length;
      return { kind: 'object', value: plain, text: restOfLine, line, isPlain: true };
    }

    const end = this.endOfObject();
    if (end === 'unclosed' || (end === 'not-yet' && !this.mayGoOn)) return this.skipFlaw(true);
    if (end === 'not-yet') return null;
    const { value, flaw } = parseJson(this.text.slice(this.at, end), line);
    if (flaw) return { ...this.skipFlaw(false), flaw };
    this.advanceTo(end);
    return { kind: 'object', value, text: JSON.stringify(value), line, isPlain: false };
  }

  private endOfObject(): number | 'not-yet' | 'unclosed' {
    const { scanner, text, at } = this;
    scanner.setPosition(at);
    for (let depth = 0; depth <= DEEPEST_OBJECT;) {
      const start = scanner.getPosition();
      if (start >= text.length) return 'not-yet';
      if (start - at > LONGEST_OBJECT) break;
      scanner.scan();
      if ('{['.includes(text.charAt(start))) depth++;
      else if ('}]'.includes(text.charAt(start)) && --depth === 0) return start + 1;
    }
    return 'unclosed';
  }

  /** Goes on at the next brace, since a power loss can leave half a game with a whole one joined on. */
  private skipFlaw(isUnclosed: boolean): ListPart & { kind: 'flaw' } {
    const brace = this.text.indexOf('{', this.at + 1);
    const end = brace < 0 ? this.text.length : brace;
    const flaw = flawAtStartOf(this.text.slice(this.at, end), this.line, isUnclosed);
    this.advanceTo(end);
    return { kind: 'flaw', flaw };
  }
}
