// What the tube shows by pictures, in words.
import { codeText, symbolText } from '../../src-shared/signs';
import type { BoardView, Piece, ResultView } from '../model/board-view';
import type { TellingView } from '../model/coach-view';
import type { HeistView, RoomView } from '../model/heist-view';
import type { NotesView } from '../model/notes-view';
import { lockNames } from '../model/lock-words';
import { marksInWords } from '../model/row-words';
import type { RivalView } from '../model/rival-view';
import { kitWords } from '../model/run-words';
import { say } from '../model/say';
import type { Block, ExampleRow, Side } from '../model/view';
import { asProse } from './spoken';

const figureWords = ([name, value]: readonly [string, string]): string => `${name}: ${value}`;

export const resultWords = ({ stars, facts, records, daily }: ResultView): string =>
  asProse([
    ...(stars ? [stars] : []),
    ...facts.map(figureWords),
    ...records,
    ...(daily ? [daily.next] : []),
  ]);

export const countWords = (count: number | null | undefined): string =>
  typeof count === 'number' ? say.speech.notes.counted({ count }) : '';

export const tellingWords = ({ lines }: TellingView): string =>
  lines.map(({ text }) => text).join(' ');

/** The symbols left in each slot, for notes that can only be read. */
export function slotWords({ cells }: NotesView): string[] {
  return cells.map((states, slot) => {
    const open = states.flatMap((state, index) =>
      state === 'struck' ? [] : [symbolText(index + 1)],
    );
    return `${say.speech.slot.name({ slot: slot + 1 })}: ${say.format.listed(open, 'or')}`;
  });
}

export function standingInProse({ standing, uncovered, safe }: BoardView): string {
  const slots = uncovered.flatMap((symbol, slot) =>
    symbol ? [say.speech.board.uncovered({ slot: slot + 1, symbol: symbolText(symbol) })] : [],
  );
  const atSafe = safe ? [safe.par, kitWords(safe.kit.map(({ tool }) => tool))] : [];
  return asProse([...standing, ...atSafe, ...slots].filter(Boolean));
}

function crackedWords({ guesses, par }: RoomView): string {
  return [say.speech.run.cracked({ guesses }), ...(par ? [say.speech.run.par({ par })] : [])].join(
    ', ',
  );
}

function roomWords(room: RoomView): string {
  const { safe, locks, state } = room;
  const name = safe
    ? [say.run.safes[safe], lockNames(locks)].filter(Boolean).join(', ')
    : say.speech.run.unknownSafe;
  return `${name}: ${state === 'cracked' ? crackedWords(room) : say.speech.run.states[state]}`;
}

export const heistWords = ({ figures, grade, kit, floors }: HeistView): string =>
  asProse([
    ...figures.map(figureWords),
    ...(grade ? [grade] : []),
    kitWords(kit),
    ...floors.flatMap((rooms, index) =>
      rooms.some(({ state }) => state !== 'ahead')
        ? [say.speech.run.floor({ floor: index + 1 }), ...rooms.map(roomWords)]
        : [],
    ),
  ]);

const sayingWords = (name: string, line: string): string => say.speech.duel.says({ name, line });

export function rivalWords({ name, line, suspects }: RivalView): string {
  const left = suspects === null ? '' : `${say.speech.duel.suspects({ name, count: suspects })} `;
  return `${left}${sayingWords(name, line)}`;
}

function sideWords({ name, total, costs }: Side): string {
  const played = costs.filter((cost) => cost !== null);
  if (played.length === 0) return say.speech.duel.noTurn({ name });
  return say.speech.duel.score({ name, total, rounds: played });
}

const exampleRowWords = ({ row, isRefused }: ExampleRow): string =>
  `${codeText(row.guess)}: ${isRefused ? say.speech.marks.refused : marksInWords(row)}`;

function secretWords(slots: readonly Piece[]): string {
  if (!slots.some(({ kind }) => kind === 'symbol')) return say.speech.page.coveredCode;
  const names = slots.map((piece) =>
    piece.kind === 'symbol' ? symbolText(piece.symbol) : say.speech.slot.empty,
  );
  return say.speech.page.yourCode({ code: names.join(' ') });
}

export function blockWords(
  block: Block & {
    kind: 'figures' | 'face-off' | 'portrait' | 'secret' | 'scoreboard' | 'lock' | 'crowd';
  },
): string {
  switch (block.kind) {
    case 'figures':
    case 'face-off':
      return asProse(block.figures.map(figureWords));
    case 'lock': {
      const code = block.code
        ? say.speech.page.exampleCode({ code: codeText(block.code) })
        : say.speech.page.example;
      return asProse([
        block.rule,
        code,
        ...(block.frames.at(-1) ?? []).map(exampleRowWords),
        block.moral,
      ]);
    }
    case 'crowd':
      return say.speech.page.crowd;
    case 'portrait':
      return [
        block.line ? sayingWords(block.name, block.line) : `${block.name}.`,
        ...(block.row ? [`${exampleRowWords({ row: block.row })}.`] : []),
      ].join(' ');
    case 'secret':
      return secretWords(block.slots);
    case 'scoreboard':
      return [
        ...block.sides.map(sideWords),
        ...(block.line ? [sayingWords(block.sides.at(-1)?.name ?? '', block.line)] : []),
      ].join(' ');
  }
}
