<script setup lang="ts">
import { computed } from 'vue';
import type { ShelfTitle } from '../../hardware/library';
import TitleMotif from '../../hardware/TitleMotif.vue';
import TitleName from '../../hardware/TitleName.vue';

/** The label along a disk's top edge. Its picture and its words grow with its height. */
const props = defineProps<{ title: ShelfTitle; width: number; height: number }>();

const BANDS: Record<ShelfTitle['id'], string> = {
  classic: '#c43618',
  daily: '#c87408',
  course: '#2c7c3c',
  run: '#2262a8',
  duel: '#7c3c90',
  scores: '#147c80',
};

const band = computed(() => BANDS[props.title.id]);
const isWritten = computed(() => props.title.id === 'scores');
</script>

<template>
  <rect :width="width" :height="height" rx="2" class="paper" />
  <path :d="`M2 0H${height + 3}v${height}H2L0 ${height - 2}V2z`" :fill="band" />
  <path :d="`M${height + 5.2} 0v${height}`" :stroke="band" stroke-width="1.6" />
  <path :d="`M${height + 6} ${height - 1}H${width - 1}`" :stroke="band" stroke-width="2" />
  <g :transform="`translate(${height / 2 + 1.5} ${height / 2}) scale(${height / 30})`">
    <TitleMotif :title="title" colour="#fff6dc" />
  </g>
  <TitleName
    :class="{ written: isWritten }"
    :title="title"
    :size="0.64 * height"
    :room="width - height - 15"
    :transform="`translate(${height + 11} ${0.7 * height}) ${isWritten ? 'rotate(-1) skewX(-11)' : ''}`"
  />
</template>

<style scoped>
.paper {
  fill: var(--paper);
}

text {
  fill: var(--ink);
  letter-spacing: 0.4px;
}

/* In felt pen, since a ballpoint would dent the disk. */
.written {
  fill: #1d2f8f;
}
</style>
