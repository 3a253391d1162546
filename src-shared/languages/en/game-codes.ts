export const gameCodes = {};
