// Sets a page in lines of characters. The machine adds the title, the colours and the font.
import { clamp, range, sum } from '../../../src-shared/numbers';
import type { Intent } from '../../model/intent';
import { wrapText } from '../../model/text';
import type { Bar, Block, BoardView, ItemView, PageView, Prompt, Tone } from '../../model/view';
import { BAR_CHARACTERS } from './font';

export interface Span {
  readonly text: string;
  readonly tone: Tone | 'selected';
  readonly intent?: Intent;
}
export type Line = readonly Span[];

const longest = (texts: readonly string[]): number => Math.max(0, ...texts.map((t) => t.length));

function tableLines({ head, rows }: Block & { kind: 'table' }, width: number): Line[] {
  const all = head ? [head, ...rows] : rows;
  const widths = (all[0] ?? []).map((_, column) => longest(all.map((row) => row[column] ?? '')));
  const gap = clamp(Math.floor((width - sum(widths)) / (widths.length - 1)), 1, 3);
  return all.map((row) => {
    const [first = '', ...others] = row;
    const rest = others
      .map((cell, index) => cell.padStart((widths[index + 1] ?? 0) + gap))
      .join('');
    return [
      { text: first.padEnd(width - rest.length), tone: row === head ? 'quiet' : 'plain' },
      { text: rest, tone: row === head ? 'quiet' : 'accent' },
    ];
  });
}

function barLines(bars: readonly Bar[], width: number): Line[] {
  const labelWidth = longest(bars.map(({ label }) => label));
  const room = width - labelWidth - longest(bars.map(({ value }) => value)) - 2;
  return bars.map(({ label, length, value }) => {
    const eighths = Math.ceil(length * room * 8);
    const bar = '█'.repeat(eighths >> 3) + (BAR_CHARACTERS[(eighths % 8) - 1] ?? '');
    return [
      { text: `${label.padStart(labelWidth)} `, tone: 'plain' },
      { text: bar.padEnd(room), tone: 'good' },
      { text: value.padStart(width - labelWidth - room - 1), tone: bar ? 'accent' : 'quiet' },
    ];
  });
}

function blockLines(block: Block, width: number): Line[] {
  switch (block.kind) {
    case 'text':
      return wrapText(block.text, width).map((text) => [{ text, tone: block.tone ?? 'plain' }]);
    case 'table':
      return tableLines(block, width);
    case 'codes': {
      const across = Math.floor((width + 2) / (longest(block.codes) + 2));
      const lineOf = (line: number): Line => [
        { text: block.codes.slice(line * across, (line + 1) * across).join('  '), tone: 'plain' },
      ];
      return range(Math.ceil(block.codes.length / across))
        .flatMap((line) => [[], lineOf(line)])
        .slice(1);
    }
    case 'bars':
      return [[{ text: block.caption, tone: 'quiet' }], ...barLines(block.bars, width)];
  }
}

function itemLine(item: ItemView, index: number, isSelected: boolean, width: number): Line {
  const { label, value = '', adjustable } = item;
  const intent: Intent = { kind: 'choose', index };
  const tone = isSelected ? 'selected' : 'accent';
  const arrow = (text: string, step: 1 | -1): Span => ({
    text: isSelected ? text : '  ',
    tone,
    intent: { kind: 'adjust', index, step },
  });
  const right: Span[] = adjustable
    ? [arrow('◂ ', -1), { text: value, tone, intent }, arrow(' ▸', 1)]
    : [{ text: value && `${value}  `, tone, intent }];
  const room = width - sum(right.map(({ text }) => text.length));
  return [{ text: ` ${label}`.padEnd(room), tone: isSelected ? tone : 'plain', intent }, ...right];
}

/** The items that fit in `room` lines. A longer list turns its page to follow the selection. */
function itemLines({ items, selected }: PageView, width: number, room: number): Line[] {
  const lines = items.map((item, index) => itemLine(item, index, index === selected, width));
  if (lines.length * 2 - 1 <= room) return lines.flatMap((line) => [line, []]).slice(0, -1);
  if (lines.length <= room) return lines;

  const perPage = room - 1;
  const first = selected - (selected % perPage);
  const next = first + perPage < lines.length ? first + perPage : 0;
  const more: Span = {
    text: ` ↓ ${first / perPage + 1} of ${Math.ceil(lines.length / perPage)}`,
    tone: 'quiet',
    intent: { kind: 'select', index: next },
  };
  return [...lines.slice(first, first + perPage), [more]];
}

/** At most `height` lines. The words give up their spacing, then their end, to the items. */
export function layOutPage(view: PageView, width: number, height: number): Line[] {
  const FEWEST_ITEM_LINES = 4;
  const room = height - Math.min(view.items.length, FEWEST_ITEM_LINES);
  const blocks = view.blocks.map((block) => blockLines(block, width));
  const spaced = blocks.flatMap((lines) => [...lines, []]);
  const words = (spaced.length <= room ? spaced : [...blocks.flat(), []]).slice(0, room);
  return [...words, ...itemLines(view, width, height - words.length)];
}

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
  prompt.map((part) => ({ ...part, tone: 'plain' }));

export function messageLines(
  { message, messageSubmits }: BoardView,
  tone: Tone,
  width: number,
): Line[] {
  const intent: Intent | undefined = messageSubmits ? { kind: 'fire' } : undefined;
  return message ? wrapText(message, width).map((text) => [{ text, tone, intent }]) : [];
}
