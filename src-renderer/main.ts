import { createApp } from 'vue';
import { firstLanguageOf, loadCatalogue } from '../src-shared/languages';
import App from './app/App.vue';
import { wire } from './app/wiring';
import { loadLetters, loadMaterials } from './cabinet/materials';
import { listenToGamepads } from './input/gamepads';
import { listenToKeyboard } from './input/keyboard';
import { connectServices } from './services';
import './cabinet/base.css';

// If nothing has the focus when the page has loaded, Orca reads all of it aloud, and keeps the keys for browsing.
document.getElementById('loading')?.focus();

// The page names its language, so its words and letters load while the rest is asked for.
const letters = loadCatalogue(firstLanguageOf([document.documentElement.lang])).then(({ common }) =>
  loadLetters(common.alphabet),
);
const materials = loadMaterials();
const services = connectServices();
const { bridge, isFocused } = services;
const startup = await bridge.request('start', null);
const wiring = await wire(services, startup);
await Promise.all([materials, letters]);

listenToKeyboard(wiring.inputLink);
listenToGamepads(wiring.inputLink, isFocused, () => void bridge.request('padActivity', null));
createApp(App, { wiring, fullEffect: startup.fullEffect }).mount('#cabinet');
// This reads the whole history, so it waits until the board is up.
requestIdleCallback(() => void wiring.stores.daily.refresh());
