/** The small pictures that stand for a mode or a page. The machines have a drawing of each. */
export type Emblem =
  | 'calendar'
  | 'padlock'
  | 'die'
  | 'swords'
  | 'cup'
  | 'bulb'
  | 'grid'
  | 'jigsaw'
  | 'devil'
  | 'robot'
  | 'key'
  | 'ticket'
  | 'cog'
  | 'book'
  | 'joystick'
  | 'disk'
  | 'chart';
