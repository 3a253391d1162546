<script setup lang="ts">
/** Evenly spaced colours, from top to bottom unless `across` leans them to the right. */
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
