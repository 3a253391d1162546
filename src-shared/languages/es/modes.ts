import type { Catalogue } from '../catalogue';

export const modes: Catalogue['modes'] = {
  onHome: {
    play: { name: 'Jugar', line: 'Descifra una clave' },
    daily: { name: 'Reto', line: 'Una clave cada día' },
    course: { name: 'Curso', line: 'Aprende paso a paso' },
    run: { name: 'Golpe', line: 'Roba 9 cajas fuertes' },
    duel: { name: 'Duelo', line: 'Contra amigos o robots' },
    records: { name: 'Récords', line: 'Mira lo que has ganado' },
  },
  byId: {
    classic: { name: 'Clásico' },
    boards: { name: 'Juego libre' },
    daily: { name: 'Reto' },
    puzzle: { name: 'Enigma' },
    'machine-breaks': { name: 'Reta a un robot' },
    devious: { name: 'Esquivo' },
    'set-code': { name: 'Reta a un amigo' },
    course: { name: 'Curso' },
    duel: { name: 'Duelo' },
    run: { name: 'Golpe' },
  },
  teasers: {
    classic: '4 símbolos en 10 intentos.',
    boards: 'Cerrojos, tableros y enigmas.',
    puzzle: 'Unas filas y un solo intento.',
    'machine-breaks': 'Tú la ocultas. Él la busca.',
    'set-code': 'Oculta una clave para alguien.',
  },
  variants: {
    easy: 'Fácil',
    classic: 'Clásico',
    super: 'Súper',
    bulls: 'Toros y vacas',
    custom: 'A medida',
  },
  robots: {
    simple: 'Fácil. Juega cualquier clave que encaje.',
    clever: 'Difícil. Prevé las peores marcas.',
    perfect: 'El más difícil. Juega como el tutor.',
  },
};
