// What only a screen reader says. A `code`, a `symbol` or `stars` arrives as signs, which are named afterwards.
import type { Order } from '../../engine/score';
import type { NoteState } from '../../play/note-grid';
import type { Count } from '../grammar';
import { counted, listed, number } from './grammar';

interface OfSlot {
  readonly slot: number;
}
interface OfCode {
  readonly code: string;
}
interface OfSymbol {
  readonly symbol: string;
}
interface Named {
  readonly name: string;
}

const NOTE_STATES: Record<NoteState, string> = {
  open: 'open',
  struck: 'struck',
  certain: 'certain',
};

/** A mark that stands alone in a sentence. */
interface LoneMark {
  readonly mark: 'exact' | 'near';
  /** The word before it, with which it may have to agree. */
  readonly after: string;
}

export const speech = {
  /** Each symbol is its digit and one of these: its ink on the Spectrum, and its sign on the Atari. */
  symbols: {
    spectrum: {
      1: 'blue',
      2: 'red',
      3: 'magenta',
      4: 'green',
      5: 'cyan',
      6: 'yellow',
      7: 'white',
      8: 'yellow and red',
      9: 'white and magenta',
      10: 'cyan and green',
    },
    atari: {
      1: 'exclamation',
      2: 'hash',
      3: 'dollar',
      4: 'percent',
      5: 'ampersand',
      6: 'at',
      7: 'question',
      8: 'plus',
      9: 'equals',
      10: 'slash',
    },
  },
  /** For a symbol that has letters written on to it, as in "two 2s". */
  symbolWithEnding: ({ name, ending }: Named & { ending: string }) =>
    /sh?$/.test(name) ? `${name} sign${ending}` : `${name}${ending}`,
  loneMark: ({ mark }: LoneMark): string => `${mark} mark`,
  signs: {
    exact: 'exact mark',
    near: 'near mark',
    none: 'no mark',
    hidden: 'hidden',
    ruledOut: 'ruled out',
    /** A star stands alone only as what something costs. */
    star: 'star',
  },
  stars: ({ count, most }: Count & { most: number }) => `${count} of ${most} stars`,
  /** A row's marks are a list of these. */
  marks: {
    exact: ({ count }: Count) => `${count} exact`,
    near: ({ count }: Count) => `${count} near`,
    order: {
      higher: 'the code is higher',
      lower: 'the code is lower',
    } satisfies Record<Order, string>,
    waiting: 'marks still to come',
    refused: 'refused',
  },

  standby: {
    boot: 'Loading. Any key skips this.',
    off: 'Switched off. Any key switches on.',
  },
  /** The names of the parts of a screen. */
  parts: {
    board: 'Board',
    controls: 'Controls',
    rows: 'Guesses',
    notes: 'Notes',
    pastNotes: 'Known by then',
    secret: 'Secret',
    gameOver: 'Game over',
    fittingCodes: 'The codes that fitted at the start',
    dailies: 'Your dailies',
  },

  board: {
    toWin: ({ stars }: { stars: string }) => `${stars} to win.`,
    robotGuesses: ({ code }: OfCode) => `The robot guesses ${code}.`,
    type: ({ symbol }: OfSymbol) => `Type ${symbol}`,
    goHome: 'Go Home',
    button: ({ name }: Named) => `${name} button`,
    uncovered: ({ slot, symbol }: OfSlot & OfSymbol) => `Slot ${slot} of the code is ${symbol}`,
  },
  slot: {
    name: ({ slot }: OfSlot) => `Slot ${slot}`,
    empty: 'empty',
    /** A secret's slot says no more than this. */
    filled: 'set',
    againstNotes: 'Against your notes',
    held: 'Held',
    changed: 'Changed',
  },
  row: {
    flagged: 'Flagged',
    /** Its true marks follow. */
    lied: 'It lied. True marks',
    codesLeft: ({ count }: Count) => `Codes left: ${number(count)}`,
  },
  notes: {
    strikeEverywhere: ({ symbol }: OfSymbol) => `Strike ${symbol} from the whole code`,
    cell: ({ symbol, slot, state }: OfSymbol & OfSlot & { state: NoteState }) =>
      `${symbol} in slot ${slot}: ${NOTE_STATES[state]}`,
    /** How many of one symbol. */
    counted: ({ count }: Count) => `The code has ${count}.`,
  },

  page: {
    poster: 'A picture loads on the screen, and a tune plays.',
    chart: ({ values }: { values: readonly number[] }) =>
      `Oldest first: ${listed(values.map((value) => number(value)))}.`,
    example: 'For example:',
    exampleCode: ({ code }: OfCode) => `For example, the code is ${code}`,
    crowd: 'They are too many to list.',
    yourCode: ({ code }: OfCode) => `Your code is ${code}.`,
    coveredCode: 'Your code is covered.',
  },
  run: {
    floor: ({ floor }: { floor: number }) => `Floor ${floor}`,
    unknownSafe: 'A safe',
    /** These follow a safe's name. */
    cracked: ({ guesses }: { guesses: number }) => `cracked in ${guesses}`,
    par: ({ par }: { par: number }) => `par ${par}`,
    states: { failed: 'not cracked', here: 'you are here', ahead: 'still to come' },
  },
  duel: {
    says: ({ name, line }: Named & { line: string }) => `${name} says: ${line}`,
    suspects: ({ name, count }: Named & Count) =>
      `${name} has ${counted(count, { one: 'suspect', other: 'suspects' })}.`,
    noTurn: ({ name }: Named) => `${name} has not had a turn.`,
    /** Of guesses. */
    score: ({ name, total, rounds }: Named & { total: number; rounds: readonly number[] }) =>
      `${name}: ${total} in all. By round: ${rounds.join(', ')}.`,
  },
};
