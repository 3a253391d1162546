<script setup lang="ts">
import { computed } from 'vue';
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
</script>

<template>
  <TheFurniture v-if="layout.furniture" :furniture="layout.furniture" />
  <TubeScreen
    :picture="layout.picture"
    :pixel-ratio="viewport.pixelRatio"
    :in-bezel="layout.furniture !== null"
    @drawn="$emit('drawn', $event)"
  />
</template>
