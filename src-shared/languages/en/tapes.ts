export const tapes = {};
