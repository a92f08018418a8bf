// What @retrykit/restate shares with this package. It is no part of the public API.

export { createFetch } from './retrying-fetch.js';
