import { useWindowFocus } from '@vueuse/core';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import App from './App.vue';
import { dispatch, inputLink } from './input/dispatch';
import { listenToGamepads } from './input/gamepads';
import { listenToKeyboard } from './input/keyboard';
import { applyLaunchRequest } from './screens/commands';
import { tell } from './services/bridge';
import { useDailyStore } from './stores/daily';
import { useDesktopStore } from './stores/desktop';
import { useGameStore } from './stores/game';
import { usePowerStore } from './stores/power';
import { usePreferencesStore } from './stores/preferences';
import { timePlay } from './stores/time-play';
import './cabinet/base.css';

const { cabinet } = window;
const starting = cabinet.request('start', null);
const app = createApp(App).use(createPinia());
const { preferences, sessions, storage, fullscreen, fullEffect, version, launch } = await starting;

const desktop = useDesktopStore();
desktop.fullscreen = fullscreen;
desktop.fullEffect = fullEffect;
desktop.storage = storage;
desktop.version = version;
usePreferencesStore().current = preferences;
useGameStore().restore(sessions);
if ((launch.machine ?? preferences.machine) === preferences.machine) usePowerStore().start();

cabinet.on('fullscreen', (on) => (desktop.fullscreen = on));
cabinet.on('storage', (state) => (desktop.storage = state));
cabinet.on('launch', (request) => void applyLaunchRequest(request));
cabinet.on('command', (command) => dispatch({ kind: 'command', command }));
await applyLaunchRequest(launch);

listenToKeyboard(inputLink());
listenToGamepads(inputLink(), useWindowFocus(), () => tell('padActivity', null));
timePlay();
app.mount('#cabinet');
// This reads the whole history, so it waits until the board is up.
requestIdleCallback(() => void useDailyStore().refresh());
