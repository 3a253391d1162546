// What the tube shows by pictures, in words.
import { symbolList } from '../../src-shared/reasoning/wording/phrases';
import { codeText, symbolText } from '../../src-shared/signs';
import { plural } from '../../src-shared/words';
import type { BoardView, ResultView } from '../model/board-view';
import type { TellingView } from '../model/coach-view';
import type { HeistView, RoomView } from '../model/heist-view';
import type { NotesView } from '../model/notes-view';
import { lockNames, marksInWords } from '../model/lock-words';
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
  typeof count === 'number' ? `The code has ${count}.` : '';

export const tellingWords = ({ lines }: TellingView): string =>
  lines.map(({ text }) => text).join(' ');

/** The symbols left in each slot, for notes that can only be read. */
export function slotWords({ cells }: NotesView): string[] {
  return cells.map((states, slot) => {
    const open = states.flatMap((state, index) => (state === 'struck' ? [] : [index + 1]));
    return `Slot ${slot + 1}: ${symbolList(open, 'or')}`;
  });
}

export function standingInProse({ standing, uncovered, safe }: BoardView): string {
  const slots = uncovered.flatMap((symbol, slot) =>
    symbol ? [`Slot ${slot + 1} of the code is ${symbolText(symbol)}`] : [],
  );
  const atSafe = safe ? [safe.par, kitWords(safe.kit.map(({ tool }) => tool))] : [];
  return asProse([...standing, ...atSafe, ...slots].filter(Boolean));
}

function roomWords({ safe, locks, state, result }: RoomView): string {
  const name = safe ? [say.run.safes[safe], lockNames(locks)].filter(Boolean).join(', ') : 'A safe';
  const [guesses, par] = result.split('/');
  const states: Record<RoomView['state'], string> = {
    cracked: `cracked in ${guesses ?? ''}${par ? `, par ${par}` : ''}`,
    failed: 'not cracked',
    here: 'you are here',
    ahead: 'still to come',
  };
  return `${name}: ${states[state]}`;
}

export const heistWords = ({ figures, grade, kit, floors }: HeistView): string =>
  asProse([
    ...figures.map(figureWords),
    ...(grade ? [grade] : []),
    kitWords(kit),
    ...floors.flatMap((rooms, index) =>
      rooms.some(({ state }) => state !== 'ahead')
        ? [`Floor ${index + 1}`, ...rooms.map(roomWords)]
        : [],
    ),
  ]);

const sayingWords = (name: string, line: string): string => `${name} says: ${line}`;

export function rivalWords({ name, line, suspects }: RivalView): string {
  const left = suspects === null ? '' : `${name} has ${plural(suspects, 'suspect')}. `;
  return `${left}${sayingWords(name, line)}`;
}

function sideWords({ name, total, costs }: Side): string {
  const played = costs.filter((cost) => cost !== null);
  if (played.length === 0) return `${name} has not had a turn.`;
  return `${name}: ${total} in all. By round: ${played.join(', ')}.`;
}

const exampleRowWords = ({ row, isRefused }: ExampleRow): string =>
  `${codeText(row.guess)}: ${isRefused ? 'refused' : marksInWords(row)}`;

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
      const code = block.code ? `For example, the code is ${codeText(block.code)}` : 'For example:';
      return asProse([
        block.rule,
        code,
        ...(block.frames.at(-1) ?? []).map(exampleRowWords),
        block.moral,
      ]);
    }
    case 'crowd':
      return 'They are too many to list.';
    case 'portrait':
      return [
        block.line ? sayingWords(block.name, block.line) : `${block.name}.`,
        ...(block.row ? [`${exampleRowWords({ row: block.row })}.`] : []),
      ].join(' ');
    case 'secret':
      return block.slots.some(({ kind }) => kind === 'symbol')
        ? `Your code is ${block.slots.map((piece) => (piece.kind === 'symbol' ? symbolText(piece.symbol) : 'empty')).join(' ')}.`
        : 'Your code is covered.';
    case 'scoreboard':
      return [
        ...block.sides.map(sideWords),
        ...(block.line ? [sayingWords(block.sides.at(-1)?.name ?? '', block.line)] : []),
      ].join(' ');
  }
}
