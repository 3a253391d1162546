import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { FileProgress, Startup } from '../../../src-shared/bridge';
import type { DesktopPort } from '../../screens/context';
import type { Services } from '../../services';

export function createDesktopStore({ bridge }: Services, startup: Startup): DesktopPort {
  return defineStore('desktop', () => {
    const fullscreen = shallowRef(startup.fullscreen);
    const storage = shallowRef(startup.storage);
    const progress = shallowRef<FileProgress | null>(null);
    bridge.on('progress', (latest) => (progress.value = latest));
    bridge.on('fullscreen', (on) => (fullscreen.value = on));
    bridge.on('storage', (state) => (storage.value = state));

    function dismissNotice(): void {
      storage.value = { ...storage.value, notices: storage.value.notices.slice(1) };
      void bridge.request('dismissNotice', null);
    }

    return { fullscreen, storage, progress, version: shallowRef(startup.version), dismissNotice };
  })();
}
