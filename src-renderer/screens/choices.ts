// What menus offer. Logic and scripts know a choice by its id, and only the player by its words.
import type { Catalogue } from '../../src-shared/languages/catalogue';
import { say } from '../model/say';

/** An id from the catalogue, or for a choice whose words vary, those words with an id. */
export type ChoiceName = keyof Catalogue['choices'] | ChoiceWords;

export interface ChoiceWords {
  readonly id: string;
  readonly label: string;
  readonly note?: string;
}

export const named = (name: ChoiceName): ChoiceWords =>
  typeof name === 'string' ? { id: name, ...say.choices[name] } : name;
