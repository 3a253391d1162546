<script setup lang="ts">
import { clamp, range } from '../../src-shared/numbers';
import { MAX_LEVEL } from '../../src-shared/profile/settings';
import { say } from '../model/say';

const props = defineProps<{ volume: number }>();
const emit = defineEmits<{ turn: [level: number] }>();

const SWEEP_DEGREES = 270;
/** About one notch of a mouse wheel. A touchpad sends many small steps instead. */
const WHEEL_PX_PER_LEVEL = 100;
const KEY_STEPS: Record<string, number> = {
  ArrowUp: 1,
  ArrowRight: 1,
  ArrowDown: -1,
  ArrowLeft: -1,
};

const rotationAt = (level: number): string =>
  `rotate(${(level / MAX_LEVEL - 0.5) * SWEEP_DEGREES})`;

function set(level: number): void {
  const next = clamp(Math.round(level), 0, MAX_LEVEL);
  if (next !== props.volume) emit('turn', next);
}

/** The knob turns to face the pointer. */
function follow({ buttons, clientX, clientY, currentTarget }: PointerEvent): void {
  if (buttons !== 1 || !(currentTarget instanceof Element)) return;
  const { x, y, width, height } = currentTarget.getBoundingClientRect();
  const radians = Math.atan2(clientX - x - width / 2, y + height / 2 - clientY);
  set(((radians * 180) / Math.PI / SWEEP_DEGREES + 0.5) * MAX_LEVEL);
}

let rolledPx = 0;

function roll({ deltaY }: WheelEvent): void {
  rolledPx = deltaY * rolledPx < 0 ? deltaY : rolledPx + deltaY;
  if (Math.abs(rolledPx) < WHEEL_PX_PER_LEVEL) return;
  set(props.volume - Math.sign(rolledPx));
  rolledPx = 0;
}

function step(event: KeyboardEvent): void {
  const by = KEY_STEPS[event.key];
  if (!by) return;
  event.stopPropagation();
  set(props.volume + by);
}
</script>

<template>
  <div
    class="dial"
    role="slider"
    tabindex="0"
    :aria-label="say.cabinet.legends.volume"
    aria-valuemin="0"
    :aria-valuemax="MAX_LEVEL"
    :aria-valuenow="volume"
    @pointerdown="follow"
    @pointermove="follow"
    @wheel.passive="roll"
    @keydown="step"
  >
    <div class="knob" />
    <svg viewBox="-50 -50 100 100" aria-hidden="true">
      <path
        v-for="level in range(MAX_LEVEL + 1)"
        :key="level"
        :d="level % 5 ? 'M0-42v-4' : 'M0-42v-8'"
        :transform="rotationAt(level)"
      />
      <path class="index" d="M0-12v-14" :transform="rotationAt(volume)" />
    </svg>
  </div>
</template>

<style scoped>
.dial {
  position: relative;
  flex: none;
  width: 5.2em;
  height: 5.2em;
  border-radius: 50%;
  cursor: var(--hand);
}

.knob,
.knob::after,
svg {
  position: absolute;
  inset: 0;
}

.knob {
  inset: 14%;
  border-radius: 50%;
  background:
    linear-gradient(150deg, #fff4, #0000 45%, #000a),
    repeating-conic-gradient(#0c0c0d 0 5deg, #39393c 5deg 10deg);
  box-shadow:
    0 0 0 0.06em #000,
    0.2em 0.4em 0.4em #000b;
}

/* Spun metal. */
.knob::after {
  content: '';
  inset: 10%;
  border-radius: 50%;
  background: conic-gradient(
    from -35deg,
    #f2f0ea,
    #807e7a 14%,
    #b4b2ac 27%,
    #6f6d69 38%,
    #dedcd6 50%,
    #74726e 64%,
    #aaa8a2 76%,
    #7c7a76 87%,
    #f2f0ea
  );
  box-shadow: inset 0.03em 0.05em 0.05em #fffa;
}

path {
  stroke: currentcolor;
  stroke-width: 1.8;
}

.index {
  stroke: #17110c;
  stroke-width: 3.5;
  stroke-linecap: round;
}
</style>
