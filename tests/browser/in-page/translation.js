// Both in one page, as each start of the two backends takes seconds.
export * from './translated-constructs.js';
export * from './translated-shading.js';
