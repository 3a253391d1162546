import type { Catalogue } from '../catalogue';
import { counted, formFor, listed } from './grammar';

export const refusals: Catalogue['refusals'] = {
  'repeated-symbol': 'Symbole nie mogą się powtarzać.',
  'game-over': 'Gra się skończyła.',
  'no-code-yet': 'Nie ma jeszcze szyfru do złamania.',
  'code-already-set': 'Szyfr jest już ustawiony.',
  unmarked: 'Najpierw oceń próbę.',
  mistyped: 'Jeden znak jest błędny albo dwa są przestawione.',
  'several-locks': 'Nie można grać z dwoma zamkami naraz.',
  'lock-not-on-board': 'Ten zamek nie nadaje się na tę planszę.',
  'puzzle-not-on-board': 'Ta plansza nie nadaje się na zagadkę.',
  'lock-without-puzzles': 'Przy jednej próbie ten zamek nic nie zmienia, więc nie ma zagadek.',
  'lock-not-in-mode': 'W tym trybie nie ma tego zamka.',
  'unknown-lock': 'Ten kod wymaga nowszej wersji gry.',
  'nothing-to-hold': 'Ustaw symbol, a Przypnij zachowa go na potem.',
  'nothing-to-flag': 'Nie ma jeszcze rzędu do oznaczenia.',
  'nothing-to-fill-with': 'Ustaw jeden symbol, a Wypełnij go powieli.',
  'wrong-strike': 'To wciąż jest możliwe.',
  'wrong-guess': 'To nie to. Spróbuj znowu.',
  'no-row-to-take-back': 'Nie ma rzędu do cofnięcia.',
  'no-marks-to-take-back': 'Nie ma oceny do cofnięcia.',
  'set-code-first': 'Najpierw ustaw szyfr.',
  'hints-only': 'Tu są tylko rady.',
  'no-help-in-daily': 'Szyfr dnia łamie się bez pomocy.',
  'no-help-in-run': 'Skok robi się bez trenera.',
  'old-run-seed': 'To ziarno dawnego Skoku na dziesięć sejfów. Już go nie ma.',
  'tool-works-alone': 'Działa samo.',
  'tool-is-spent': 'Już użyte przy tym sejfie.',
  'tool-needs-row': 'Potrzebuje rzędu. Najpierw wykonaj próbę.',
  'tool-has-no-news': 'Nie pokaże nic nowego.',
  'tool-too-dear': 'Nie zostałaby ci żadna próba.',
  'no-help-in-duel': 'Pojedynek toczy się bez trenera.',
  'no-help-for-machine': 'Tutaj zgaduje robot.',
  'row-not-full': ({ pegs }) =>
    `Najpierw wypełnij ${counted(pegs, { one: 'pole', few: 'pola', many: 'pól' })}.`,
  'too-few-symbols': ({ pegs }) =>
    `Bez powtórek na ${counted(pegs, { one: 'pole', few: 'pola', many: 'pól' })} trzeba co najmniej ${pegs} symboli.`,
  'no-such-symbol': ({ symbols }) =>
    formFor(symbols, {
      one: `Jest tylko ${symbols} symbol.`,
      few: `Są tylko ${symbols} symbole.`,
      many: `Jest tylko ${symbols} symboli.`,
    }),
  'does-not-fit'({ rows }) {
    const numbers = listed(rows.map((row) => String(row + 1)));
    return rows.length === 1
      ? `Ta próba nie pasuje do oceny rzędu ${numbers}.`
      : `To nie pasuje do ocen rzędów ${numbers}.`;
  },
  'too-many-changes': ({ changes, most }) =>
    `To zmienia ${counted(changes, { one: 'pole', few: 'pola', many: 'pól' })}. Wolno zmienić tylko ${most}.`,
  'marks-clash': ({ rowIndex }) =>
    rowIndex > 1
      ? `Rzędy od 1 do ${rowIndex + 1} sobie przeczą.`
      : `Rzędy 1 i ${rowIndex + 1} sobie przeczą.`,
  'impossible-marks': ({ exact, near }) =>
    `Żaden szyfr nie da oceny: celne ${exact}, bliskie ${near}.`,
  'rule-out-of-range': ({ rule, least, most }) =>
    ({
      pegs: `Pól musi być od ${least} do ${most}.`,
      symbols: `Symboli musi być od ${least} do ${most}.`,
      tries: `Prób musi być od ${least} do ${most}.`,
    })[rule],
  'stray-character': ({ code, character }) =>
    code === 'game-code'
      ? `W kodzie gry nie może być "${character}".`
      : `W ziarnie nie może być "${character}".`,
  'wrong-length'({ code, length, allowed }) {
    const lengths = listed(allowed.map(String), 'or');
    const noun = formFor(allowed.at(-1) ?? 0, { one: 'znak', few: 'znaki', many: 'znaków' });
    return code === 'game-code'
      ? `Kod gry ma ${lengths} ${noun}, a nie ${length}.`
      : `Ziarno ma ${lengths} ${noun}, a nie ${length}.`;
  },
};
