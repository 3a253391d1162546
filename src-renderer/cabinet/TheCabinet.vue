<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { usePreferencesStore } from '../stores/preferences';
import type { Renderer } from '../tube/tube';
import { layOut } from './layout';
import TheFurniture from './TheFurniture.vue';
import TubeScreen from './TubeScreen.vue';
import { useViewport } from './use-viewport';

defineEmits<{ drawn: [renderer: Renderer] }>();

const preferences = usePreferencesStore();
const viewport = useViewport();
const closeUp = computed(() => preferences.current.closeUp);
const layout = computed(() => layOut(viewport.value, viewport.value.pixelRatio, closeUp.value));

/** The furniture takes longer to draw than all the rest, so the tube lights first. */
const isTubeShowing = shallowRef(false);
const firstPaint = new PerformanceObserver(() => {
  isTubeShowing.value = true;
  firstPaint.disconnect();
});
firstPaint.observe({ type: 'paint', buffered: true });
</script>

<template>
  <TheFurniture v-if="layout.furniture && isTubeShowing" :furniture="layout.furniture" />
  <TubeScreen
    :picture="layout.picture"
    :pixel-ratio="viewport.pixelRatio"
    :in-bezel="layout.furniture !== null"
    @drawn="$emit('drawn', $event)"
  />
</template>
