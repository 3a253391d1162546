<script setup lang="ts">
/** On the wall it has brackets and clips. On the shelf it is a plain stand. */
defineProps<{ onWall: boolean }>();
</script>

<template>
  <div class="holder">
    <template v-for="side in onWall ? ['left', 'right'] : []" :key="side">
      <span class="bracket" :class="side" />
      <span class="clip" :class="side" />
    </template>
    <span class="lip" />
  </div>
</template>

<style scoped>
/* It lies over the panel, and draws only round its edges. */
.holder {
  pointer-events: none;
}

span {
  position: absolute;
}

.left {
  left: 1.3em;
}

.right {
  right: 1.3em;
}

.lip {
  inset: calc(100% - 0.12em) -0.5em auto;
  height: 0.75em;
  border-radius: 0.1em;
  background: var(--ledge);
  box-shadow:
    0 -0.07em 0.1em #0008,
    inset 0.06em 0.07em #fff6,
    inset -0.06em -0.08em #0007,
    0.2em 0.35em 0.25em #000b;
}

.bracket {
  top: 100%;
  width: 1.5em;
  height: 1.4em;
  background: linear-gradient(#000 42%, #0004 75%), var(--ledge);
  clip-path: polygon(0 0, 100% 0, 100% 55%, 72% 100%, 28% 100%, 0 55%);
}

/* A mirror clip, screwed to the wall. */
.clip {
  top: -0.56em;
  width: 1.1em;
  height: 0.8em;
  border-radius: 0.15em 0.15em 0.3em 0.3em;
  background:
    radial-gradient(circle at 50% 36%, #222 0.08em, #999 0.1em 0.15em, #0000 0.18em),
    linear-gradient(#b8b6b0, #f2f0ea 55%, #6f6d69);
  box-shadow: 0.06em 0.1em 0.08em #000b;
}
</style>
