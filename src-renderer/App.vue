<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import TheCabinet from './cabinet/TheCabinet.vue';
import { hideIdlePointer } from './cabinet/idle-pointer';
import { dispatch } from './input/dispatch';
import SemanticView from './semantic/SemanticView.vue';
import { usePreferencesStore } from './stores/preferences';
import { useViewStore } from './stores/view';
import type { Renderer } from './tube/tube';

const preferences = usePreferencesStore();
const view = useViewStore();
/** Unset until the first picture is on the tube. */
const renderer = shallowRef<Renderer>();
const takesPlayInput = computed(() => view.screen !== 'boot' && view.screen !== 'off');
hideIdlePointer();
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
    <SemanticView />
    <TheCabinet @drawn="renderer = $event" />
  </main>
</template>
