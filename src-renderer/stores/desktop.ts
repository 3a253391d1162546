import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { StorageState } from '../../src-shared/bridge';
import { tell } from '../services/bridge';

/** What the main process reports about the window and the files. */
export const useDesktopStore = defineStore('desktop', () => {
  const fullscreen = shallowRef(false);
  const fullEffect = shallowRef(false);
  const version = shallowRef('');
  const storage = shallowRef<StorageState>({ notices: [], problem: null });

  function dismissNotice(): void {
    storage.value = { ...storage.value, notices: storage.value.notices.slice(1) };
    tell('dismissNotice', null);
  }

  return { fullscreen, fullEffect, version, storage, dismissNotice };
});
