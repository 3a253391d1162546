// The forty rubber keys and their legends. Positions are millimetres on the case.
import type { Intent } from '../../../model/intent';
import type { DrawnKey } from '../../../model/presses';

interface RubberKey extends DrawnKey {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly name: string;
  /** White, on the key. */
  readonly keyword?: string;
  /** Red, on the key. */
  readonly sign?: string;
  /** On the case, over and under the key. */
  readonly above?: string;
  readonly below?: string;
  readonly colour?: readonly [name: string, ink: string];
  /** The angle of a cursor arrow printed over the key, clockwise from up. */
  readonly arrow?: number;
}

const PITCH = 19.8;
const WIDTH = 15;
const ROW_Y = [53, 77, 100, 123] as const;

const list = (legends: string): string[] => legends.split('  ');

function row(names: string, x: number, y: number, legends: Record<string, string>): RubberKey[] {
  return Array.from(names, (name, index) => ({
    id: /\d/.test(name) ? `Digit${name}` : name,
    x: x + index * PITCH,
    y,
    width: WIDTH,
    name,
    ...Object.fromEntries(Object.entries(legends).map(([kind, all]) => [kind, list(all)[index]])),
  }));
}

const move = (direction: 'left' | 'down' | 'up' | 'right'): Intent => ({ kind: 'move', direction });

const DIGIT_EXTRAS: Record<string, Partial<RubberKey>> = {
  1: { colour: ['BLUE', '#4f86f0'] },
  2: { colour: ['RED', '#f0483c'] },
  3: { colour: ['MAGENTA', '#e05ad0'] },
  4: { colour: ['GREEN', '#4cc85a'] },
  5: { colour: ['CYAN', '#4cd2e0'], arrow: 270, shifted: move('left') },
  6: { colour: ['YELLOW', '#f2d640'], arrow: 180, shifted: move('down') },
  7: { colour: ['WHITE', '#f2f2f2'], arrow: 0, shifted: move('up') },
  8: { arrow: 90, shifted: move('right') },
  0: { colour: ['BLACK', '#8c8c92'], shifted: { kind: 'erase' } },
};

export const KEYS: readonly RubberKey[] = [
  ...row('1234567890', 9, ROW_Y[0], {
    sign: "!  @  #  $  %  &  '  (  )  _",
    above: 'EDIT  CAPS LOCK  TRUE VIDEO  INV. VIDEO          GRAPHICS  DELETE',
    below: 'DEF FN  FN  LINE  OPEN #  CLOSE #  MOVE  ERASE  POINT  CAT  FORMAT',
  }).map((key) => ({ ...key, ...DIGIT_EXTRAS[key.name] })),
  ...row('QWERTYUIOP', 18.5, ROW_Y[1], {
    keyword: 'PLOT  DRAW  REM  RUN  RAND  RETURN  IF  INPUT  POKE  PRINT',
    sign: '<=  <>  >=  <  >  AND  OR  AT  ;  "',
    above: 'SIN  COS  TAN  INT  RND  STR$  CHR$  CODE  PEEK  TAB',
    below: 'ASN  ACS  ATN  VERIFY  MERGE  [  ]  IN  OUT  ©',
  }),
  ...row('ASDFGHJKL', 23.5, ROW_Y[2], {
    keyword: 'NEW  SAVE  DIM  FOR  GOTO  GOSUB  LOAD  LIST  LET',
    sign: 'STOP  NOT  STEP  TO  THEN  ^  -  +  =',
    above: 'READ  RESTORE  DATA  SGN  ABS  SQR  VAL  LEN  USR',
    below: '~  |  \\  {  }  CIRCLE  VAL$  SCREEN$  ATTR',
  }),
  { id: 'Enter', x: 23.5 + 9 * PITCH, y: ROW_Y[2], width: WIDTH, name: 'ENTER' },
  { id: 'ShiftLeft', x: 9, y: ROW_Y[3], width: 19.6, name: 'CAPS SHIFT' },
  ...row('ZXCVBNM', 33.4, ROW_Y[3], {
    keyword: 'COPY  CLEAR  CONT  CLS  BORDER  NEXT  PAUSE',
    sign: ':  £  ?  /  *  ,  .',
    above: 'LN  EXP  LPRINT  LLIST  BIN  INKEY$  PI',
    below: 'BEEP  INK  PAPER  FLASH  BRIGHT  OVER  INVERSE',
  }),
  { id: 'ShiftRight', x: 33.4 + 7 * PITCH, y: ROW_Y[3], width: WIDTH, name: 'SYMBOL SHIFT' },
  {
    id: 'Space',
    x: 33.4 + 8 * PITCH,
    y: ROW_Y[3],
    width: 25,
    name: 'BREAK SPACE',
    shifted: { kind: 'menu' },
  },
];
