<script setup lang="ts">
defineProps<{ outline: string }>();

// Strokes of growing width make a soft edge at a fraction of a blur filter's cost.
const WIDTHS = [2, 4, 6, 8, 11, 14, 17, 20, 24, 28];
</script>

<template>
  <path :d="outline" transform="translate(4 1)" fill-opacity="0.7" />
  <path
    v-for="width in WIDTHS"
    :key="width"
    :d="outline"
    :transform="`translate(${width / 3} ${width / 10})`"
    :stroke-width="width"
    :stroke-opacity="0.3 / Math.sqrt(width)"
    fill="none"
    stroke="#000"
    stroke-linejoin="round"
  />
</template>
