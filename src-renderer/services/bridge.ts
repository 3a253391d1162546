import type { Bridge, Message, RequestName } from '../../src-shared/bridge';

declare global {
  interface Window {
    readonly cabinet: Bridge;
  }
}

/** A request whose reply nobody waits for. */
export function tell<N extends RequestName>(name: N, message: Message<N>): void {
  void window.cabinet.request(name, message);
}
