import type { PreferencesPort } from '../context';
import { onOff } from '../page/items';
import type { Item } from '../page/page';

export const keepNotesItem = ({ current, change }: PreferencesPort): Item => ({
  ...onOff('Keep my notes', current.keepsNotes, (keepsNotes) => change({ keepsNotes })),
  note: 'Easy notes are made for you, as help.',
});
