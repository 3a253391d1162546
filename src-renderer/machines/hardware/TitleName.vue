<script setup lang="ts">
import { computed } from 'vue';
import type { ShelfTitle } from './library';

/** A title's name in bold capitals of this `size`, narrowed if it would be wider than `room`. */
const props = defineProps<{ title: ShelfTitle; size: number; room: number }>();

/** An average capital, in ems. Measuring the real ones would force a layout. */
const CAPITAL_WIDTH = 0.55;

const isTooWide = computed(() => props.title.name.length * CAPITAL_WIDTH * props.size > props.room);
</script>

<template>
  <text
    :font-size="size"
    :textLength="isTooWide ? room : undefined"
    lengthAdjust="spacingAndGlyphs"
  >
    {{ title.name }}
  </text>
</template>

<style scoped>
text {
  font-weight: 700;
  text-transform: uppercase;
}
</style>
