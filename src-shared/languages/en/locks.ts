/** `shortName` is for a narrow column. `moral` says what to notice in the three guesses of the lock's example. */
export const locks = {
  none: {
    name: 'None',
    shortName: 'None',
    rule: 'Each row gets all its marks, at once.',
    moral: 'A lock changes that. Try one!',
  },
  exact: {
    name: 'Exact only',
    shortName: 'Exact only',
    rule: 'Only exact marks show.',
    moral: 'Symbols in the wrong slot earn nothing.',
  },
  fibber: {
    name: 'Fibber',
    shortName: 'Fibber',
    rule: "One row's marks may be false.",
    moral: 'The second guess got a lie. A win never does.',
  },
  hilo: {
    name: 'Higher or lower',
    shortName: 'Hi or lo',
    rule: 'Exact marks show, and whether the code is higher or lower.',
    moral: 'Read codes as numbers.',
  },
  late: {
    name: 'Time lock',
    shortName: 'Time lock',
    rule: 'A row is marked when the next one is entered.',
    moral: 'Think a guess ahead. A win shows at once.',
  },
  stiff: {
    name: 'Stiff',
    shortName: 'Stiff',
    rule: 'Change at most two slots from the row before.',
    moral: 'The last guess would change all four.',
  },
  strict: {
    name: 'Strict',
    shortName: 'Strict',
    rule: 'Each guess must fit all the marks so far.',
    moral: 'The first marks rule out the last guess.',
  },
  devious: {
    name: 'Devious',
    shortName: 'Devious',
    rule: 'The code dodges your guesses, but never lies.',
    moral: 'You always get the least helpful marks.',
  },
};
