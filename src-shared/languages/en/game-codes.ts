// The page that takes a friend's game code, or the seed of a run.

export const gameCodes = {
  title: 'Game codes',
  /** `name` stands before what has been typed, and `play` is the choice that plays it. */
  kinds: {
    'game-code': { name: 'Game code', play: 'Play this game code' },
    seed: { name: 'Seed', play: 'Play this seed' },
  },
  /** Spoken in the place of a code. */
  empty: 'empty',
  howToEnter: 'Type, paste or add each character.',
  nothingToPaste: 'There is nothing to paste.',
  nothingToShare: 'This game has no game code.',
};
