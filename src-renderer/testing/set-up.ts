// Vitest runs this before each of the renderer's test files.
import { afterEach } from 'vitest';
import english from '../../src-shared/languages/en';
import { speakFrom } from '../model/say';

speakFrom(english);
afterEach(() => speakFrom(english));
