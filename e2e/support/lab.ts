// Bundled and run inside the real app's page, to put test signals through its own shaders and speaker.
export { machineById } from '../../src-renderer/machines';
export {
  connectSpeaker,
  FULL_GAIN,
  Speaker,
  startNotes,
} from '../../src-renderer/services/speaker';
export { STEADY } from '../../src-renderer/tube/deflection';
export { Framebuffer } from '../../src-renderer/model/framebuffer';
export { lookOf } from '../../src-renderer/tube/look';
export { WebGlPainter } from '../../src-renderer/tube/webgl-painter';
export { DEFAULT_PREFERENCES } from '../../src-shared/profile/settings';
