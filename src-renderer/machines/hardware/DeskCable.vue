<script setup lang="ts">
defineProps<{ course: string; colour: string; thickness: number }>();
</script>

<template>
  <g fill="none" stroke-linecap="round">
    <path :d="course" stroke="#0007" :stroke-width="thickness + 2" transform="translate(2 4)" />
    <path :d="course" :stroke="colour" :stroke-width="thickness" />
    <path :d="course" stroke="#fff4" stroke-width="0.8" transform="translate(-0.3 -1)" />
  </g>
</template>
