<script setup lang="ts">
import { computed } from 'vue';
import type { ShelfTitle } from '../../hardware/library';
import TitleMotif from '../../hardware/TitleMotif.vue';
import TitleName from '../../hardware/TitleName.vue';
import { INLAYS } from './inlays';

/** A cassette's clear case, seen spine on. */
const props = defineProps<{ title: ShelfTitle; width: number; height: number }>();

const inlay = computed(() => INLAYS[props.title.id]);
const isWritten = computed(() => props.title.id === 'scores');
</script>

<template>
  <!-- The top and end of the case, which the rack hides until the case is pulled out. -->
  <path :d="`M0 1 4-7h${width}v${height - 1}l-4 8z`" class="top" fill="#9498a2" />
  <path :d="`M4-1 7-7h${width - 7}l-3 6z`" class="top" :fill="inlay.paper" opacity="0.6" />
  <rect :width="width" :height="height" rx="1.5" fill="#4c4f58" />
  <rect x="3" y="2" :width="width - 6" :height="height - 4" :fill="inlay.paper" />
  <rect x="3" y="2" :width="height - 2" :height="height - 4" :fill="inlay.panel" />
  <g :transform="`translate(${height / 2 + 2} ${height / 2}) scale(1.1)`">
    <TitleMotif :title="title" :colour="inlay.motif" />
  </g>
  <path
    v-for="(colour, index) in inlay.stripes"
    :key="index"
    :d="`M${width - 18 + index * 5} 2h5l-9 ${height - 4}h-5z`"
    :fill="colour"
  />
  <path
    v-if="isWritten"
    :d="`M${height + 5} ${height - 8}H${width - 8}`"
    stroke="#9a947f"
    stroke-width="0.7"
  />
  <TitleName
    class="name"
    :title="title"
    :size="20"
    :room="width - height - (isWritten ? 18 : 37)"
    :transform="`translate(${height + 8} ${height / 2 + 7}) ${isWritten ? 'rotate(-1.2) skewX(-11)' : ''}`"
    :fill="inlay.ink"
  />
  <rect :width="width" :height="height" rx="1.5" fill="url(#clear-case)" />
  <path :d="`M.5 ${height - 1}V.5H${width - 1}`" fill="none" stroke="#fff8" stroke-width="0.9" />
  <path :d="`M${width - 5.5} 1v${height - 2}`" stroke="#fff4" stroke-width="0.8" />
</template>

<style scoped>
.top {
  visibility: var(--case-top, hidden);
}

.name {
  letter-spacing: 0.6px;
}
</style>
