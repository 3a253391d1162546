import type { Catalogue } from '../../catalogue';

export const asking: Catalogue['tapes']['asking'] = {
  name: 'Preguntar',
  idea: 'Elige el intento más revelador.',
  example: {
    suspects: 'Encajan tres claves: {122}, {123} y {125}. Son tus candidatas.',
    'poor-guess':
      'Un intento las reparte en montones según sus marcas. {122} deja dos juntas: te haría falta suerte.',
    'good-guess':
      '{325} deja a cada una en su montón. Un buen intento hace muchos montones pequeños.',
    certain: 'Ese intento no podía ganar, pero con ■□ solo queda {123}. El siguiente gana seguro.',
  },
  levels: {
    'choose-one': { name: 'Elige una' },
    sacrifice: { name: 'Sacrificio', tip: 'No hace falta probar una de estas.' },
    'four-doors': { name: 'Cuatro puertas' },
    'side-door': { name: 'Puerta trasera' },
    'fresh-faces': {
      name: 'Caras nuevas',
      tip: 'Prueba dos símbolos nuevos, y uno viejo en otra casilla.',
    },
    'round-up': { name: 'El rodeo' },
    'the-squeeze': { name: 'La tenaza' },
    grandmaster: { name: 'Maestría', tip: 'Busca intentos que no dejen montones grandes.' },
  },
};
