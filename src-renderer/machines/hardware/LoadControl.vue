<script setup lang="ts">
import type { Intent } from '../../model/intent';
import DrawnControl from './DrawnControl.vue';
import type { ShelfTitle } from './library';

/** A cassette or a disk, which slides by `--slide` under the pointer and loads when clicked. */
defineProps<{ title: ShelfTitle; isLoaded: boolean; width: number; height: number }>();
const emit = defineEmits<{ intent: [intent: Intent] }>();
</script>

<template>
  <DrawnControl @press="emit('intent', title.intent)">
    <g class="medium">
      <slot />
      <rect class="glint" :width="width" :height="height" rx="2" />
    </g>
    <!-- The clickable area does not slide, or it would slip from under a pointer at its edge. -->
    <rect
      :data-load="title.id"
      :data-loaded="isLoaded ? '' : undefined"
      :width="width"
      :height="height"
      fill="transparent"
    />
  </DrawnControl>
</template>

<style scoped>
.medium {
  pointer-events: none;
}

.glint {
  fill: #fff2;
  stroke: #fff;
  stroke-width: 1.6;
  visibility: hidden;
}

.control:hover .medium {
  translate: var(--slide);
}

.control:hover .glint {
  visibility: visible;
}
</style>
