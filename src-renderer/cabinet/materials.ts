import speckle from './textures/speckle.png';
import streaks from './textures/streaks.png';
import wood from './textures/wood.png';

/** Not `image.decode()`, which also waits for the next frame. */
const whenLoaded = (image: HTMLImageElement): Promise<unknown> =>
  new Promise((resolve) => (image.onload = image.onerror = resolve));

/** Fetches those of the fonts' files that hold these letters. After a launch, the page fetches what it lacks by itself. */
export const loadLetters = (letters: string): Promise<unknown> =>
  Promise.allSettled(
    Array.from(document.fonts, ({ weight, family }) =>
      document.fonts.load(`${weight} 1em ${family}`, letters),
    ),
  );

/**
 * Fetches the fonts' plain letters and the textures, so that the cabinet's first frame is whole and is drawn only once.
 * The images must be held until then, or the style sheet may fetch them again.
 */
export async function loadMaterials(): Promise<HTMLImageElement[]> {
  const images = [speckle, streaks, wood].map((src) => Object.assign(new Image(), { src }));
  await Promise.allSettled([...images.map(whenLoaded), loadLetters('A')]);
  return images;
}
