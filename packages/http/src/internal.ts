// What @retrykit/restate shares with this package. It is no part of the public API.

export { sendGlobally, type Fetch } from './global-fetch.js';
