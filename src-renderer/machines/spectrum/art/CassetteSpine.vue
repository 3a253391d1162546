<script setup lang="ts">
import { computed } from 'vue';
import type { ShelfTitle } from '../../hardware/library';
import { inlayOf } from './inlays';

/** A cassette's clear case, seen spine on. */
const props = defineProps<{ title: ShelfTitle; width: number; height: number }>();

const inlay = computed(() => inlayOf(props.title));
</script>

<template>
  <!-- The top and end of the case, which the rack hides until the case is pulled out. -->
  <path :d="`M0 1 4-7h${width}v${height - 1}l-4 8z`" class="top" fill="#9498a2" />
  <path :d="`M4-1 7-7h${width - 7}l-3 6z`" class="top" :fill="inlay.paper" opacity="0.6" />
  <rect :width="width" :height="height" rx="1.5" fill="#4c4f58" />
  <rect x="3" y="2" :width="width - 6" :height="height - 4" :fill="inlay.paper" />
  <template v-if="title.id === 'scores'">
    <rect x="3" y="2" width="24" :height="height - 4" :fill="inlay.stripes[0]" />
    <text x="15" :y="height / 2 + 3.8" font-size="11" text-anchor="middle" fill="#2a1204">C15</text>
    <path :d="`M31 ${height / 2 + 7.5}H${width - 7}`" stroke="#9a947f" stroke-width="0.6" />
  </template>
  <template v-else>
    <path
      v-for="(colour, index) in inlay.stripes"
      :key="index"
      :d="`M${13 + index * 4.5} 2h4.5l-7 ${height - 4}h-4.5z`"
      :fill="colour"
    />
  </template>
  <text
    class="name"
    :transform="`translate(31 ${height / 2 + 5.2}) ${title.id === 'scores' ? 'rotate(-1.2) skewX(-11)' : ''}`"
    :fill="inlay.ink"
  >
    {{ title.name }}
  </text>
  <rect :width="width" :height="height" rx="1.5" fill="url(#clear-case)" />
  <path :d="`M.5 ${height - 1}V.5H${width - 1}`" fill="none" stroke="#fff8" stroke-width="0.9" />
  <path :d="`M${width - 5.5} 1v${height - 2}`" stroke="#fff4" stroke-width="0.8" />
</template>

<style scoped>
.top {
  visibility: var(--case-top, hidden);
}

text {
  font-weight: 700;
}

.name {
  font-size: 14.5px;
  letter-spacing: 0.2px;
  text-transform: uppercase;
}
</style>
