// What a mock provider does with a request. Each is called with the response and `{ wire, streams }`.

import { json } from '../../support/http-server.mjs';

/** Opens a stream, sends the events that `eventsOf` gives, and then does `next`. */
export const streamed = (eventsOf, next) => (response, call) =>
  response
    .writeHead(200, { 'content-type': 'text/event-stream' })
    .write(call.wire.opening(call.wire.modelId) + eventsOf(call.wire), () => next(response, call));

export const end = (response) => response.end();
export const cut = (response) => response.socket.end();
export const stall = () => {};
/** Leaves the response open, so that only the client can close it. */
export const errorEvent = (response, { wire }) => response.write(wire.errorEvent);

export const beforeText = (next) => streamed(() => '', next);
export const afterText = (text, next) => streamed((wire) => wire.text(text), next);

const complete = (text, eventsOf) => (response, call) =>
  call.streams
    ? streamed(eventsOf, end)(response, call)
    : json(200, call.wire.whole(call.wire.modelId, text))(response);

/** A complete answer, streamed in these pieces if the request asks for a stream. */
export const says = (...pieces) =>
  complete(pieces.join(''), (wire) => pieces.map(wire.text).join('') + wire.ending(false));
export const callsTool = complete(undefined, (wire) => wire.toolCall + wire.ending(true));

export const overloaded = (response, { wire }) => json(...wire.overloaded)(response);
export const badRequest = (response, { wire }) => json(...wire.badRequest)(response);
export const rateLimited = (seconds) => (response, call) =>
  json(...call.wire.rateLimit(seconds))(response);
