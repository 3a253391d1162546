// What the board says when something happens. Rows and slots are numbered from 1.
import type { Layout } from '../../layouts';
import type { NoteState } from '../../play/note-grid';
import { capitalised, type Count } from '../grammar';
import { counted, listed, number } from './grammar';

interface Row {
  readonly row: number;
}
interface Slot {
  readonly slot: number;
}
interface Code {
  readonly code: string;
}
interface Marks {
  readonly marks: string;
}
interface Note {
  readonly symbol: string;
  readonly state: NoteState;
}

export const events = {
  /** In the prompts' place: at most two lines of 30 characters. */
  shown: {
    heldBack: ({ rows }: { rows: readonly number[] }) =>
      rows.length > 1
        ? `Rows ${listed(rows.map(String))} rule that out. Guess again to play it.`
        : `Row ${listed(rows.map(String))} rules that code out. Guess again to play it anyway.`,
    repeatsRow: ({ row }: Row) => `That is row ${row} again. Guess once more to play it anyway.`,
    takenBack: ({ row }: Row) => `Row ${row} is taken back.`,
    /** One of these three has a line to itself, over one of the next two. */
    estimatedGuess: 'A good guess (an estimate).',
    bestGuess: 'This is a best guess.',
    bestThoughWrong: 'Best, though not the code.',
    keyPlaysIt: ({ key }: { key: string }) => `${key} plays it.`,
    clickPlaysIt: 'A click here plays it.',
    /** `verdict` is the review's, such as "Good guess". One of the next two may follow. */
    graded: ({ row, verdict }: Row & { verdict: string }) => `Row ${row}: ${verdict}.`,
    leaves: ({ count }: Count) => `It leaves ${counted(count, { one: 'code', other: 'codes' })}.`,
    luckyShot: ({ count }: Count) => `A 1 in ${number(count)} shot.`,
    secretSet: ({ gameCode }: { gameCode: string }) =>
      `Code set. Hand over, or send the game code ${gameCode}.`,
    resultCopied: 'Result copied.',
    lapsed: ({ title }: { title: string }) => `${title} is lost: it was not finished in time.`,
    pastDaily: ({ day }: { day: number }) => `Daily ${day}, as practice.`,
    codeWasSeen: 'You have seen this code, so this daily is practice.',
    pastMistake: ({ code }: Code) => `You played ${code} here, and missed a clue. Guess again.`,
    /** The clue follows each of these two. */
    heeded: 'Well seen.',
    missedAgain: 'Missed again.',
    ownGameWaited: 'Your own game was waiting.',
    layoutForClassic: {
      large: 'Classic will be in the Large layout.',
      original: 'Classic will be in the Original layout.',
    } satisfies Record<Layout, string>,
    robotIsStuck: 'The robot is stuck. Start a new game.',
  },
  /** For a screen reader. */
  spoken: {
    /** `marks` is a list, such as "2 exact, 1 near". */
    played: ({ row, code, marks }: Row & Code & Marks) =>
      `Row ${row}: ${code}. ${capitalised(marks)}.`,
    markedLate: ({ row, marks }: Row & Marks) => `Row ${row} gets ${marks}.`,
    filled: ({ code }: Code) => `Your row is ${code}.`,
    held: ({ slot }: Slot) => `Slot ${slot} is held.`,
    letGo: ({ slot }: Slot) => `Slot ${slot} is let go.`,
    flagged: ({ row }: Row) => `Row ${row} is flagged.`,
    noneFlagged: 'No row is flagged.',
    notedInSlot: ({ symbol, state, slot }: Note & Slot) => `${symbol} is ${state} in slot ${slot}.`,
    notedInCode: ({ symbol, state }: Note) => `${symbol} is ${state} in the whole code.`,
    proposed: ({ row, code }: Row & Code) => `Guess ${row}: ${code}. Mark it.`,
  },
};
