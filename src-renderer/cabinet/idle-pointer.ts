const IDLE_MS = 2500;

/** Hides the pointer while the mouse is at rest. */
export function hideIdlePointer(): void {
  const { classList } = document.documentElement;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const wake = (): void => {
    classList.toggle('pointer-idle', false);
    clearTimeout(timer);
    timer = setTimeout(() => classList.add('pointer-idle'), IDLE_MS);
  };
  addEventListener('pointermove', wake);
  addEventListener('pointerdown', wake);
  classList.add('pointer-idle');
}
