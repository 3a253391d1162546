// The real Orca, speaking through the real Speech Dispatcher to a voice that writes its words down.
import { readFileSync } from 'node:fs';
import { expect } from './desktop';

/** Words that Orca interrupts sooner than this are begun, but not heard. */
const SPEAKING_SECONDS = 0.25;

const voice = (transcript) => String.raw`
GenericExecuteSynth "words=\'$DATA\'; say() { printf \'%s %s\\n\' $1 \"$words\" >> ${transcript}; }; say begun; sleep ${SPEAKING_SECONDS}; say heard"
GenericMaxChunkLength 10000
GenericDelimiters "|"
GenericLanguage "en" "en" "utf-8"
GenericLanguage "c" "en" "utf-8"
AddVoice "en" "MALE1" "scribe"
DefaultVoice "scribe"
`;

const DISPATCHER = `
AudioOutputMethod "libao"
AddModule "scribe" "sd_generic" "scribe.conf"
DefaultModule scribe
`;

const wordsIn = (transcript, kind) =>
  transcript
    .split('\n')
    .filter((line) => line.startsWith(kind))
    .map((line) => line.slice(kind.length).trim())
    .join(' ');

export class Orca {
  #desktop;
  /** How much of the transcript came before the last keys. */
  #mark = 0;

  constructor(desktop) {
    this.#desktop = desktop;
  }

  static async start(desktop) {
    desktop.write('transcript', '');
    desktop.write('.libao', 'default_driver=null\n');
    desktop.write('.config/speech-dispatcher/speechd.conf', DISPATCHER);
    desktop.write(
      '.config/speech-dispatcher/modules/scribe.conf',
      voice(desktop.path('transcript')),
    );
    desktop.start('speech-dispatcher', '--run-single', '--timeout=0');
    await desktop.appears('speech-dispatcher/speechd.sock');
    desktop.start('orca');
    const orca = new Orca(desktop);
    await orca.hear(/Screen reader on/);
    return orca;
  }

  #transcript() {
    return readFileSync(this.#desktop.path('transcript'), 'utf8');
  }

  /** Every word that was begun, even if it was then cut off. */
  allSaid() {
    return wordsIn(this.#transcript(), 'begun');
  }

  /** Waits until what has been heard to its end since the last keys matches, and gives the match. */
  async hear(pattern) {
    const heard = () => wordsIn(this.#transcript().slice(this.#mark), 'heard');
    await expect.poll(heard, { intervals: [50] }).toMatch(pattern);
    return pattern.exec(heard());
  }

  press(keys, pattern) {
    this.#mark = this.#transcript().length;
    this.#desktop.press(...keys);
    return this.hear(pattern);
  }
}
