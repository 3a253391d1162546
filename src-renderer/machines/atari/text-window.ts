// The lines of GRAPHICS 0 under the board, which shrink as the game takes up rows.
import { codeText } from '../../../src-shared/signs';
import type { BoardView } from '../../model/board-view';
import { say } from '../../model/say';
import { legendText, promptText, wrapText } from '../../model/text';
import type { Tone } from '../../model/view';
import { choiceLine, messageLines, promptLine, type Line } from '../display/text-screen';
import { TEXT_WIDTH } from './display';

interface Part {
  /** When room is short, the parts with the lowest rank are kept. */
  readonly rank: number;
  readonly lines: readonly Line[];
}

function part(rank: number, words: string, tone: Tone = 'plain'): Part {
  const lines = words ? wrapText(words, TEXT_WIDTH) : [];
  return { rank, lines: lines.map((text) => [{ text, tone }]) };
}

function partsInPlay(view: BoardView): Part[] {
  return [
    part(1, view.warning, 'alert'),
    { rank: 0, lines: messageLines(view, 'alert', TEXT_WIDTH) },
    part(7, view.aside),
    part(3, view.heading ? `${view.heading}. ${view.progress}` : view.progress),
    part(6, view.goal),
    part(5, view.legend.map(legendText).join('\n')),
    // The last prompt says how to submit the row, so it outranks the count of guesses. The others do not.
    ...view.prompts.map((prompt) => ({
      rank: prompt === view.prompts.at(-1) ? 2 : 4,
      lines: [promptLine(prompt)],
    })),
  ];
}

function partsAtEnd(view: BoardView): Part[] {
  const secret = view.secret ? ` ${say.board.theCode({ code: codeText(view.secret) })}` : '';
  return [
    part(2, view.warning, 'alert'),
    part(4, view.heading ?? ''),
    part(0, view.message),
    part(0, view.progress + secret),
    part(4, view.result?.rating?.join('. ') ?? ''),
    { rank: 1, lines: [choiceLine(view.choices, view.selected, TEXT_WIDTH)] },
    part(3, view.prompts.map(promptText).join(', ')),
  ];
}

/** At most `room` lines, from top to bottom. */
export function textWindow(view: BoardView, room: number): Line[] {
  const parts = view.status === 'playing' ? partsInPlay(view) : partsAtEnd(view);
  const kept = new Set<Part>();
  let linesLeft = room;
  for (const candidate of parts.toSorted((a, b) => a.rank - b.rank)) {
    if (candidate.lines.length > linesLeft) continue;
    kept.add(candidate);
    linesLeft -= candidate.lines.length;
  }
  return parts.filter((each) => kept.has(each)).flatMap(({ lines }) => lines);
}
