<script setup lang="ts">
import { computed, shallowRef, watchEffect } from 'vue';
import TheCabinet from '../cabinet/TheCabinet.vue';
import { useIdlePointer } from '../cabinet/use-idle-pointer';
import { pressDrawnKey } from '../input/keyboard';
import type { Scene } from '../machines/video';
import type { View } from '../model/view';
import SemanticView from '../semantic/SemanticView.vue';
import type { Renderer } from '../tube/tube';
import type { Wiring } from './wiring';

const props = defineProps<{ wiring: Wiring; fullEffect: boolean }>();

const { stores, view, card, inputLink } = props.wiring;
const { preferences, language, input, power, play, feedback } = stores;
const { dispatch } = inputLink.receiver;

/** Unset until the first picture is on the tube. */
const renderer = shallowRef<Renderer>();
const screenName = computed(() => (view.value.kind === 'page' ? view.value.name : view.value.kind));

const mode = computed(() => play.state.active.saved.game.mode);
const gameId = computed(() => play.state.active.saved.game.id);
const layout = computed(() =>
  view.value.kind === 'board' ? view.value.layout : preferences.current.layout,
);
const viewOf = (): View => view.value;
const sceneOf = (): Scene => ({
  machine: preferences.machine,
  view: view.value,
  calm: preferences.calm,
  highContrast: preferences.current.highContrast,
  inputAt: input.lastInputAt,
  switchedAt: power.switchedAt,
});

watchEffect(() => (document.documentElement.lang = language.showing));
useIdlePointer();
</script>

<template>
  <main
    :class="{ calm: preferences.calm, 'high-contrast': preferences.current.highContrast }"
    :data-ready="renderer && power.state === 'on' ? '' : undefined"
    :data-machine="preferences.current.machine"
    :data-layout="layout"
    :data-screen="screenName"
    :data-renderer="renderer"
    @contextmenu.prevent="dispatch({ kind: 'menu' }, 'pointer')"
    @mousedown.prevent
  >
    <SemanticView
      :view-of="viewOf"
      :game-id="gameId"
      :announcement="feedback.announcement"
      :symbol-names="preferences.machine.symbolNames"
      @intent="dispatch"
    />
    <TheCabinet
      :scene-of="sceneOf"
      :preferences="preferences.current"
      :full-effect="fullEffect"
      :power="power.state"
      :held="input"
      :mode="mode"
      :card="card"
      @intent="dispatch"
      @key="pressDrawnKey(inputLink, $event)"
      @drawn="renderer = $event"
    />
  </main>
</template>
