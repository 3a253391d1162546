import { contextBridge, ipcRenderer } from 'electron';
import { eventChannel, REQUEST_CHANNEL, type Bridge, type Events } from '../src-shared/bridge';

const bridge: Bridge = {
  request: (name, message) => ipcRenderer.invoke(REQUEST_CHANNEL, name, message),
  insist: (name, message) => void ipcRenderer.sendSync(REQUEST_CHANNEL, name, message),
  on(name, listener) {
    ipcRenderer.on(eventChannel(name), (_, event: Events[typeof name]) => listener(event));
  },
};

contextBridge.exposeInMainWorld('cabinet', bridge);
