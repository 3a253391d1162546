import type { Catalogue } from '../catalogue';

export const desktop: Catalogue['desktop'] = {
  menu: {
    game: '&Juego',
    newGame: '&Nueva partida',
    home: '&Inicio',
    coach: '&Tutor',
    switchMachine: 'Cambiar de &máquina',
    records: '&Récords',
    settings: '&Ajustes',
    quit: '&Salir',
    view: '&Ver',
    fullscreen: '&Pantalla completa',
    help: 'A&yuda',
    howToPlay: 'Cómo &jugar',
    credits: '&Créditos',
  },
  macMenu: {
    about: 'Acerca de Codebreaker Cabinet',
    hide: 'Ocultar Codebreaker Cabinet',
    hideOthers: 'Ocultar otras apps',
    unhide: 'Mostrar todo',
    close: 'Cerrar ventana',
    edit: 'Edición',
    undo: 'Deshacer',
    redo: 'Rehacer',
    cut: 'Cortar',
    copy: 'Copiar',
    paste: 'Pegar',
    selectAll: 'Seleccionar todo',
    window: 'Ventana',
    minimize: 'Minimizar',
    zoom: 'Zoom',
  },
  dialogs: {
    saveTitle: 'Guardar un archivo',
    save: 'Guardar',
    openTitle: 'Elige una copia',
    open: 'Abrir',
    backup: 'Copia de seguridad',
    spreadsheet: 'Hoja de cálculo',
    crashTitle: 'Codebreaker Cabinet tiene que cerrarse',
    crash: ({ reason }) =>
      `La imagen falla una y otra vez (${reason}). Prueba a iniciarlo con --disable-gpu.`,
  },
  entry: {
    summary: 'Descifra la clave en dos máquinas de 8 bits',
    keywords: 'rompecabezas;clave;código;retro;lógica;',
    description:
      'Descubre una clave oculta con las marcas que recibe cada intento. Dos juegos de microordenador en un mismo mueble, tras un tubo de imagen. Juega sin conexión, con teclado, mando, ratón o lector de pantalla.',
  },
};
