export const cabinet = {};
