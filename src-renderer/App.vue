<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import TheCabinet from './cabinet/TheCabinet.vue';
import { useIdlePointer } from './cabinet/use-idle-pointer';
import { dispatch, inputLink } from './input/dispatch';
import { pressDrawnKey } from './input/drawn-keys';
import type { Scene } from './machines/video';
import type { DrawnKeyPress } from './model/presses';
import { cardView } from './screens/board/card-view';
import { submitsWhenFull } from './screens/board/row-controls';
import { currentControls } from './screens/prompts';
import SemanticView from './semantic/SemanticView.vue';
import { useDesktopStore } from './stores/desktop';
import { useFeedbackStore } from './stores/feedback';
import { useGameStore } from './stores/game';
import { useInputStore } from './stores/input';
import { usePowerStore } from './stores/power';
import { usePreferencesStore } from './stores/preferences';
import { useViewStore } from './stores/view';
import type { Renderer } from './tube/tube';

const preferences = usePreferencesStore();
const view = useViewStore();
/** Unset until the first picture is on the tube. */
const renderer = shallowRef<Renderer>();
const takesPlayInput = computed(() => view.screen !== 'boot' && view.screen !== 'off');
useIdlePointer();

const link = inputLink();
const [store, input, power, desktop, feedback] = [
  useGameStore(),
  useInputStore(),
  usePowerStore(),
  useDesktopStore(),
  useFeedbackStore(),
];
const scene = computed((): Scene => ({
  machine: preferences.machine,
  view: view.current,
  calm: preferences.calm,
  highContrast: preferences.current.highContrast,
  movedAt: store.state.hand.movedAt,
  inputAt: input.lastInputAt,
  switchedAt: power.switchedAt,
}));
const card = computed(() =>
  cardView(store.game, currentControls(), submitsWhenFull(store.game, preferences.current)),
);
const pressKey = (press: DrawnKeyPress): void => pressDrawnKey(link, press);
</script>

<template>
  <main
    :class="{ calm: preferences.calm, 'high-contrast': preferences.current.highContrast }"
    :data-ready="renderer && takesPlayInput ? '' : undefined"
    :data-machine="preferences.current.machine"
    :data-screen="view.screen"
    :data-renderer="renderer"
    @contextmenu.prevent="dispatch({ kind: 'menu' }, 'pointer')"
    @mousedown.prevent
  >
    <SemanticView
      :view="view.current"
      :announcement="feedback.announcement"
      :symbol-names="preferences.machine.symbolNames"
      @intent="dispatch"
    />
    <TheCabinet
      :scene="scene"
      :preferences="preferences.current"
      :full-effect="desktop.fullEffect"
      :power="power.state"
      :held="input"
      :card="card"
      @intent="dispatch"
      @key="pressKey"
      @drawn="renderer = $event"
    />
  </main>
</template>
