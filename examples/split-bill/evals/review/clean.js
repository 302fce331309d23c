export const halves = (cents) => [cents - Math.floor(cents / 2), Math.floor(cents / 2)];
