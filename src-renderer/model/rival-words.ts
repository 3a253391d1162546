// What a robot says, and the face that goes with it.
import type { Strength } from '../../src-shared/engine/board';
import type { Face, RivalMood } from './rival-view';
import { say } from './say';

const MOODS_IN = {
  // While it guesses.
  opening: 'thinking',
  narrowing: 'thinking',
  stuck: 'stumped',
  sure: 'confident',
  cracked: 'gloating',
  clash: 'stumped',
  // While the player does.
  waiting: 'thinking',
  daring: 'confident',
  worried: 'stumped',
  // Of the score.
  unmoved: 'thinking',
  ahead: 'gloating',
  level: 'confident',
  behind: 'beaten',
  won: 'gloating',
  lost: 'beaten',
} as const satisfies Record<string, RivalMood>;

export type Situation = keyof typeof MOODS_IN;
export const SITUATIONS = Object.keys(MOODS_IN) as readonly Situation[];

export const remarkOf = (sitter: Strength, situation: Situation): { face: Face; line: string } => ({
  face: { sitter, mood: MOODS_IN[situation] },
  line: say.rivals.remarks[sitter][situation],
});
