<template>
  <div class="case"><div class="bevel" /></div>
</template>

<style scoped>
.case {
  border-radius: 2.2em;
  background:
    url('./textures/speckle.png') 0 0 / 8em,
    var(--television);
  box-shadow:
    inset 0.1em 0.15em 0.1em #fff5,
    inset -0.15em -0.2em 0.2em #000a,
    0 0.2em 0.3em #000,
    0.8em 1em 2em #000b;
}

/* A funnel down to the glass: its roof is in shadow, and its floor catches the lamp. */
.bevel {
  position: absolute;
  inset: 0.55em;
  border-radius: 1.75em;
  background:
    radial-gradient(closest-corner, #000 55%, #0000 88%),
    conic-gradient(
      #09090a 51.5deg,
      #1d1d1f 54.5deg 125.5deg,
      #2c2c2e 128.5deg 231.5deg,
      #111113 234.5deg 305.5deg,
      #09090a 308.5deg
    );
  box-shadow:
    0 0 0 0.1em var(--television-lip),
    inset 0 0.2em 0.4em #000c;
}
</style>
