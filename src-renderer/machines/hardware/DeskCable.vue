<script setup lang="ts">
defineProps<{ path: string; colour: string; thickness: number }>();
</script>

<template>
  <g fill="none" stroke-linecap="round">
    <path :d="path" stroke="#0007" :stroke-width="thickness + 2" transform="translate(2 4)" />
    <path :d="path" :stroke="colour" :stroke-width="thickness" />
    <path :d="path" stroke="#fff4" stroke-width="0.8" transform="translate(-0.3 -1)" />
  </g>
</template>
