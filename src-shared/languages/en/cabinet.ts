// What is printed on the furniture. What is printed on the machines themselves is never translated.

export const cabinet = {
  /** The control panel's buttons. Each has room for about 9 capitals. */
  power: 'Power',
  home: 'Home',
  mute: 'Mute',
  /** Over each group of buttons. */
  legends: { machine: 'Machine', system: 'System', layout: 'Layout', volume: 'Volume' },
  /** For a screen reader. */
  names: {
    panel: 'Cabinet controls',
    layoutSwitch: 'Original layout',
    card: 'Instruction card',
    exact: 'Exact mark',
    near: 'Near mark',
  },
  /** On the card, beside each mark. One line of about 25 characters. */
  marks: { exact: 'Right symbol, right slot', near: 'Right symbol, wrong slot' },
  /** Small print on the cassette's inlay, the disk's label and sleeve, and the box of disks. */
  print: {
    cassette: '48K cassette',
    side: 'Side A',
    diskette: 'Diskette 1',
    sleeve: 'Do not bend or fold',
    diskBox: 'Diskette library',
  },
};
