<template>
  <div class="holder">
    <span v-for="side in ['left', 'right']" :key="side" class="bracket" :class="side" />
    <span class="lip" />
    <span v-for="side in ['left', 'right']" :key="side" class="clip" :class="side" />
  </div>
</template>

<style scoped>
/* It lies over the card, and draws only round its edges. */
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
  inset: calc(100% - 0.22em) -0.5em auto;
  height: 0.85em;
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
  width: 0.7em;
  height: 1.45em;
  border-radius: 0 0 0.35em 0.35em;
  background: linear-gradient(#000 45%, #0003), var(--ledge);
  box-shadow: 0.15em 0.1em 0.1em #0009;
}

/* A mirror clip, screwed to the wall. */
.clip {
  top: -0.5em;
  width: 1.1em;
  height: 0.8em;
  border-radius: 0.15em 0.15em 0.3em 0.3em;
  background:
    radial-gradient(circle at 50% 36%, #222 0.08em, #999 0.1em 0.15em, #0000 0.18em),
    linear-gradient(#b8b6b0, #f2f0ea 55%, #6f6d69);
  box-shadow: 0.06em 0.1em 0.08em #000b;
}
</style>
