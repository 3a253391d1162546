import { app, session } from 'electron';
import { isOwnUrl } from './origin';

const OUTSIDE = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file:///*'];

/** Denies permissions, navigation, new windows, downloads and the network. */
export function lockDown(): void {
  const { defaultSession } = session;
  // With no handlers Electron grants every permission.
  defaultSession.setPermissionRequestHandler((_page, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  // The spell checker would download dictionaries.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.on('will-download', (event) => event.preventDefault());
  defaultSession.webRequest.onBeforeRequest({ urls: OUTSIDE }, ({ url }, answer) =>
    answer({ cancel: !isOwnUrl(url) }),
  );

  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-frame-navigate', (event) => {
      const isHotReload = import.meta.env.DEV && isOwnUrl(event.url);
      if (!isHotReload) event.preventDefault();
    });
  });
}
