// A slow sweep shares its cases out among the languages, and so is no slower for covering them all.
import { LANGUAGE_IDS, loadCatalogue, type LanguageId } from '../../src-shared/languages';
import { speakFrom } from '../model/say';

const CATALOGUES = await Promise.all(
  LANGUAGE_IDS.map(async (id) => [id, await loadCatalogue(id)] as const),
);

/** `npm run test:languages` sets it, to give every case the other languages. List a new sweep there. */
const FIRST_TURN = Number(process.env.LANGUAGE_TURN ?? 0);

function entryFor(turn: number) {
  const entry = CATALOGUES[(FIRST_TURN + turn) % CATALOGUES.length];
  if (!entry) throw new Error(`No language has turn ${turn}`);
  return entry;
}

/** Changes to the language whose turn it is, and gives its id for naming a fault. */
export function speakInTurn(turn: number): LanguageId {
  const [id, catalogue] = entryFor(turn);
  speakFrom(catalogue);
  return id;
}

/** The cases whose turn falls to this language, where the first case has `firstTurn`. */
export const shareOf = <Case>(
  cases: readonly Case[],
  language: LanguageId,
  firstTurn = 0,
): Case[] => cases.filter((_, index) => entryFor(firstTurn + index)[0] === language);
