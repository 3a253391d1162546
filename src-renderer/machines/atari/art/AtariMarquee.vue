<template>
  <div class="sign">
    <span class="bands" />
    <span class="name">Codebreaker Cabinet</span>
    <span class="bands" />
  </div>
</template>

<style scoped>
.sign {
  position: relative;
  display: flex;
  align-items: center;
  gap: 2.4em;
  height: 100%;
  background: radial-gradient(42% 190% at 50% 50%, #fff8dc, #f8dc98 55%, #d9a050);
}

/* The lamp behind the sign does not reach its ends. */
.sign::after {
  content: '';
  position: absolute;
  inset: 0;
  background:
    linear-gradient(90deg, #1a0a00c0, #0000 28% 72%, #1a0a00c0) var(--along),
    linear-gradient(#40200050, #0000 22% 78%, #40200050) var(--down);
}

.name {
  margin-top: -0.15em;
  color: #3c1a08;
  font: 1.8em/1 Sign;
  letter-spacing: 0.17em;
  text-shadow:
    0.03em 0 currentcolor,
    -0.03em 0 currentcolor;
  text-transform: uppercase;
  white-space: nowrap;
}

.bands {
  flex: 1;
  height: 1.4em;
  background: linear-gradient(var(--bands));
}
</style>
