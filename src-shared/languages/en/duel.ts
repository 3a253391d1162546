// The Duel: its board and its pages. A `name` is a player's initials or a robot's name.

export const duel = {
  /** Three characters each, for players who have given no initials. */
  unnamed: { first: 'PL1', second: 'PL2' },
};
