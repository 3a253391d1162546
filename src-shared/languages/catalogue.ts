import type english from './en';

/** Every message of the game. English sets the names and the arguments, and each other language must match. */
export type Catalogue = typeof english;
