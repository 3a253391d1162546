// The lines of words under an Original board.
import { clamp, sum } from '../../../src-shared/numbers';
import type { BoardView, Prompt } from '../../model/board-view';
import type { Intent } from '../../model/intent';
import { composed, promptText, wrapText } from '../../model/text';
import type { Tone } from '../../model/view';

export interface Span {
  readonly text: string;
  readonly tone: Tone | 'selected';
  readonly intent?: Intent;
}
export type Line = readonly Span[];

/** A finished game's choices, side by side. */
export function choiceLine(choices: readonly string[], selected: number, width: number): Line {
  const spare = width - sum(choices.map((label) => label.length));
  const gap: Span = {
    text: ' '.repeat(clamp(Math.floor(spare / (choices.length - 1)), 1, 3)),
    tone: 'plain',
  };
  const spanOf = (text: string, index: number): Span => ({
    text,
    tone: index === selected ? 'selected' : 'plain',
    intent: { kind: 'choose', index },
  });
  return choices.flatMap((label, index) => [gap, spanOf(label, index)]).slice(1);
}

export const promptLine = (prompt: Prompt): Line =>
  prompt.map((part) => ({ text: promptText([part]), intent: part.intent, tone: 'plain' }));

export function messageLines(
  { message, messageSubmits }: BoardView,
  tone: Tone,
  width: number,
): Line[] {
  const intent: Intent | undefined = messageSubmits ? { kind: 'fire' } : undefined;
  return message ? wrapText(message, width).map((text) => [{ text, tone, intent }]) : [];
}

/** A machine's screen as lines of characters. */
export interface TextScreen {
  /** The column in which lines begin. */
  readonly margin: number;
  printSpan(row: number, column: number, span: Span): void;
}

export function printLine(screen: TextScreen, row: number, line: Line): void {
  let column = screen.margin;
  for (const span of line) {
    screen.printSpan(row, column, span);
    column += composed(span.text).length;
  }
}
