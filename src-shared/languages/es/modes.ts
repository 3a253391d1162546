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
    classic: { name: 'Clásico', teaser: '4 símbolos en 10 intentos.' },
    boards: { name: 'Juego libre', teaser: 'Cerrojos, tableros y enigmas.' },
    daily: { name: 'Reto', teaser: 'Una clave al día, para todos.' },
    puzzle: { name: 'Enigma', teaser: 'Unas filas y un solo intento.' },
    'machine-breaks': { name: 'Reta a un robot', teaser: 'Tú la ocultas. Él la busca.' },
    devious: { name: 'Esquivo', teaser: 'Se escurre mientras puede.' },
    'set-code': { name: 'Reta a un amigo', teaser: 'Oculta una clave para alguien.' },
    course: { name: 'Curso', teaser: 'De cero a la maestría.' },
    duel: { name: 'Duelo', teaser: 'Vence a un amigo o a un robot.' },
    run: { name: 'Golpe', teaser: 'Desvalija nueve cajas fuertes.' },
  },
  variants: {
    easy: 'Fácil',
    classic: 'Clásico',
    super: 'Súper',
    bulls: 'Toros y vacas',
    custom: 'A medida',
  },
  robots: {
    simple: 'Fácil. Juega la primera clave que encaja.',
    clever: 'Difícil. Prevé las peores marcas.',
    perfect: 'El más difícil. Juega como el tutor.',
  },
};
