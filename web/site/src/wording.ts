export const figure = (count: number): string => count.toLocaleString('en');
export const counted = (count: number, noun: string): string => `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;
export const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);
/** The engine's refusals are written to follow a file's name. */
export const asSentence = (words: string): string => capitalised(words).replace(/\.?$/, '.');
