// Plain English, for the reasoner and the screens alike.

export const capitalised = (words: string): string =>
  words.charAt(0).toUpperCase() + words.slice(1);

/** 1296 is "1,296". */
export const withCommas = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');
