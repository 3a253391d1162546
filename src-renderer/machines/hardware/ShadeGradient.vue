<script setup lang="ts">
/** Evenly spaced colours. `across` and `down` give the direction, by default from top to bottom. */
withDefaults(defineProps<{ colours: string; across?: number; down?: number }>(), {
  across: 0,
  down: 1,
});
</script>

<template>
  <linearGradient :x2="across" :y2="down">
    <stop
      v-for="(colour, index) in colours.split(' ')"
      :key="index"
      :offset="index / (colours.split(' ').length - 1)"
      :stop-color="colour"
    />
  </linearGradient>
</template>
