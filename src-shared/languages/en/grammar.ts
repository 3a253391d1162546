import { grammarOf, type Formats } from '../grammar';

const grammar = grammarOf('en-GB', ['other', 'one']);

export const { counted, date, formFor, listed, number, percent } = grammar;
export const format: Formats = { date, listed, number, percent };
