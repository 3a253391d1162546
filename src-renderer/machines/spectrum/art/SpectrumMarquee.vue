<template>
  <div class="sign">
    <span class="flash" />
    <span class="name">codebreaker <span class="second">cabinet</span></span>
    <span class="flash" />
  </div>
</template>

<style scoped>
.sign {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 3.4em;
  height: 100%;
  overflow: clip;
  background:
    linear-gradient(#ffffff1c, #fff0 48%, #0004 52%, #0000) var(--down),
    radial-gradient(45% 160% at 50% 50%, #232a4a, #0b0c14 75%, #040406);
}

.name {
  margin-top: -0.2em;
  color: #fff;
  font: 2em/1 Sign;
  letter-spacing: 0.16em;
  text-shadow:
    0.03em 0 #fff,
    0 0 0.5em #8fb0ffcc;
  white-space: nowrap;
}

.second {
  color: #ffd23a;
  text-shadow:
    0.03em 0 #ffd23a,
    0 0 0.5em #ff9a1ecc;
}

.flash {
  width: 7.2em;
  height: 100%;
  background: linear-gradient(#0005, #fff3 45%, #0005), linear-gradient(90deg, var(--flash));
  box-shadow: 0 0 2em #ffffff30;
  transform: skewX(-26deg);
}
</style>
