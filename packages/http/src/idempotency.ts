/** What `isRepeatable` is told about a request. */
export interface RequestSummary {
  /** The method, in upper case. */
  readonly method: string;
  /** The URL as it was given. */
  readonly url: string;
  /** The headers, with any `idempotencyKey` among them. */
  readonly headers: Headers;
}

const READ_METHODS = ['GET', 'HEAD', 'OPTIONS', 'QUERY'];

/** The default `isRepeatable`: whether sending the request twice has the effect of once. */
export function isIdempotent(request: RequestSummary): boolean {
  return request.method === 'PUT' || request.method === 'DELETE' || mayOverlap(request);
}

/** Whether it may be in flight twice at once. A slow copy of a `PUT` could undo a later write. */
export function mayOverlap(request: RequestSummary): boolean {
  return READ_METHODS.includes(request.method) || hasKey(request);
}

/** Whether the request has an `Idempotency-Key`. */
export function hasKey(request: RequestSummary): boolean {
  return Boolean(request.headers.get('idempotency-key'));
}
