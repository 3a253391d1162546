export const INITIALS_LENGTH = 3;

/** What the stick steps through, and all that can be typed. */
export const INITIAL_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-';

/** A typed character as an initial, without its case or its accent. Null if it is none. */
export function initialOf(character: string): string | null {
  const letter = character.normalize('NFKD').charAt(0).toUpperCase();
  return letter.length === 1 && INITIAL_LETTERS.includes(letter) ? letter : null;
}
