<script setup lang="ts">
// A screen reader keeps the arrows, digits, letters and Escape for browsing, unless the focus is in an application.
// What is only to be read stays outside, where it can be browsed.
defineProps<{ label: string }>();
</script>

<template>
  <div role="application" tabindex="-1" :aria-label="label">
    <!-- Orca takes the keys back in an application that holds no control. -->
    <slot><div role="progressbar" tabindex="0" :aria-label="label" /></slot>
  </div>
</template>
