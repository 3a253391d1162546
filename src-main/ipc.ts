// The one gate through which the renderer reaches the main process.
import { ipcMain, type IpcMainEvent, type IpcMainInvokeEvent, type WebContents } from 'electron';
import * as v from 'valibot';
import { REQUEST_CHANNEL, type Reply, type RequestName } from '../src-shared/bridge';
import { isOwnUrl } from './origin';

type Handler<R> = (message: unknown) => R | Promise<R>;
/** Where nothing is expected back, a handler returns nothing. */
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type
type HandlerResult<N extends RequestName> = Reply<N> extends undefined ? void : Reply<N>;
export type Handlers = { readonly [N in RequestName]: Handler<HandlerResult<N>> };

/** A handler that sees only messages which have passed its schema. */
export function checked<T, R>(
  schema: v.GenericSchema<unknown, T>,
  handle: (message: T) => R | Promise<R>,
): Handler<R> {
  return (message) => handle(v.parse(schema, message));
}

export function openGate(page: WebContents, handlers: Handlers): void {
  const isKnown = (name: unknown): name is RequestName =>
    typeof name === 'string' && Object.hasOwn(handlers, name);

  const pass = async (
    { senderFrame }: IpcMainInvokeEvent | IpcMainEvent,
    name: unknown,
    message: unknown,
  ): Promise<unknown> => {
    if (senderFrame !== page.mainFrame || !isOwnUrl(senderFrame.url)) {
      throw new Error('Request from an unknown sender');
    }
    if (!isKnown(name)) throw new Error('Unknown request');
    return await handlers[name](message);
  };

  ipcMain.handle(REQUEST_CHANNEL, pass);
  ipcMain.on(REQUEST_CHANNEL, (event, name: unknown, message: unknown) => {
    pass(event, name, message)
      .catch(console.error)
      .finally(() => (event.returnValue = null));
  });
}
