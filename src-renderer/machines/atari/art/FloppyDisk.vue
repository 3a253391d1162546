<script setup lang="ts">
import type { ShelfTitle } from '../../hardware/library';
import TitleMotif from '../../hardware/TitleMotif.vue';
import TitleName from '../../hardware/TitleName.vue';
import DiskSticker from './DiskSticker.vue';

/** A 5¼-inch disk standing in the box, or its empty sleeve while it is in the drive. */
defineProps<{ title: ShelfTitle; width: number; height: number; strip: number; isAway: boolean }>();
</script>

<template>
  <rect x="1" y="-2" :width="width + 1" :height="height" rx="3" fill="#0007" />
  <template v-if="isAway">
    <rect :width="width" :height="height" rx="1" fill="#f0b030" />
    <path :d="`M.5 ${height}V.5H${width}`" fill="none" stroke="#ffe6a0" />
    <g :transform="`translate(22 ${strip / 2})`"><TitleMotif :title="title" colour="#7a2c10" /></g>
    <TitleName x="47" :y="strip / 2 + 7" :title="title" :size="20" :room="width - 67" />
    <path :d="`M${width - 17} ${strip / 2 - 6}l10 6-10 6z`" fill="#7a2c10" />
    <path :d="`M0 ${strip + 5}h${width}`" stroke="#d85a14" stroke-width="5" />
    <path :d="`M0 ${strip + 10}h${width}`" stroke="#7a2c10" stroke-width="5" />
  </template>
  <template v-else>
    <!-- The notch in the right edge lets the drive write. -->
    <path :d="`M0 2 2 0H${width - 2}l2 2V${strip + 5}h-5v7h5V${height}H0z`" fill="#232125" />
    <path :d="`M.5 ${height}V2L2 .5H${width - 2}`" fill="none" stroke="#77737a" />
    <g :transform="`translate(${width / 2} ${strip + 22})`">
      <ellipse rx="22" ry="19" fill="#4a2c18" stroke="#000" />
      <ellipse rx="16" ry="13.5" fill="#0a0706" stroke="#c8bca4" stroke-width="2.4" />
      <circle cx="31" cy="4" r="3" />
    </g>
    <g transform="translate(5 2.5)">
      <DiskSticker :title="title" :width="width - 12" :height="strip - 6" />
    </g>
  </template>
</template>

<style scoped>
text {
  fill: var(--ink);
}
</style>
