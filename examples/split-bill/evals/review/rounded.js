export const split = (cents, people) => Array(people).fill(Math.round(cents / people));
