<script setup lang="ts">
import { computed } from 'vue';
import type { ShelfTitle } from '../../hardware/library';

/** The label along a disk's top edge. */
const props = defineProps<{ title: ShelfTitle; width: number; height: number }>();

/** Blank labels came in packs of assorted colours. */
const BANDS = ['#d0401c', '#f0a818', '#2a72b8', '#3c9448', '#8a4a9c', '#e07018', '#1c9498'];

const band = computed(() => BANDS[props.title.index % BANDS.length]);
</script>

<template>
  <rect :width="width" :height="height" rx="1.5" class="paper" />
  <path :d="`M1.5 0H13v${height}H1.5L0 ${height - 1.5}V1.5z`" :fill="band" />
  <path :d="`M15 0v${height}`" :stroke="band" stroke-width="1.4" />
  <text
    :class="{ written: title.id === 'scores' }"
    :transform="`translate(20 ${height / 2 + 5}) ${title.id === 'scores' ? 'rotate(-1) skewX(-11)' : ''}`"
  >
    {{ title.name }}
  </text>
</template>

<style scoped>
.paper {
  fill: var(--paper);
}

text {
  fill: var(--ink);
  font-size: 14px;
  font-weight: 700;
  text-transform: uppercase;
}

/* In felt pen, since a ballpoint would dent the disk. */
.written {
  fill: #1d2f8f;
}
</style>
