// What the other retrykit packages share with this one. It is no part of the public API.

export { readDuration } from './time/duration.js';
