<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import TheCabinet from './cabinet/TheCabinet.vue';
import { hideIdlePointer } from './cabinet/idle-pointer';
import { dispatch } from './input/dispatch';
import { currentView } from './screens/current-view';
import SemanticView from './semantic/SemanticView.vue';
import { usePreferencesStore } from './stores/preferences';
import type { Renderer } from './tube/tube';

const preferences = usePreferencesStore();
const view = computed(currentView);
/** Unset until the first picture is on the tube. */
const renderer = shallowRef<Renderer>();
const takesPlayInput = computed(() => view.value.kind === 'board' || view.value.kind === 'page');
hideIdlePointer();
</script>

<template>
  <main
    :class="{ calm: preferences.calm, 'high-contrast': preferences.current.highContrast }"
    :data-ready="renderer && takesPlayInput ? '' : undefined"
    :data-machine="preferences.current.machine"
    :data-screen="view.kind === 'page' ? view.screen : view.kind"
    :data-renderer="renderer"
    @contextmenu.prevent="dispatch({ kind: 'menu' }, 'pointer')"
    @mousedown.prevent
  >
    <SemanticView :view="view" />
    <TheCabinet :view="view" @drawn="renderer = $event" />
  </main>
</template>
