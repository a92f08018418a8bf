/** Some bytes of one version of one file. An end or total that is not known is `Infinity`. */
export interface Part {
  /** The path after any redirects. An `ETag` is valid only for one path. */
  readonly path: string;
  /** A strong `ETag`. */
  readonly tag: string;
  readonly start: number;
  /** One past the last byte. */
  readonly end: number;
  readonly total: number;
}

/** What the response's body holds, if another request could be trusted to continue it. */
export function partOf({ status, headers, url, body }: Response): Part | undefined {
  const tag = headers.get('etag') ?? '';
  const isEncoded = !/^(identity)?$/i.test(headers.get('content-encoding') ?? '');
  if (!body?.getReader || !/^"[^"]*"$/.test(tag) || isEncoded) return undefined;
  const path = URL.canParse(url) ? new URL(url).pathname : url;
  const length = toSize(headers.get('content-length'));
  if (status === 200) return { path, tag, start: 0, end: length, total: length };

  const range = /^bytes +(\d+)-(\d+)\/(\d+|\*)$/i.exec(headers.get('content-range') ?? '');
  if (status !== 206 || !range) return undefined;
  const [start, end, total] = [toSize(range[1]), toSize(range[2]) + 1, toSize(range[3])];
  const isConsistent = start < end && end <= total && [end - start, Infinity].includes(length);
  return isConsistent ? { path, tag, start, end, total } : undefined;
}

/** Why this response cannot supply the `rest` of the download, if it cannot. */
export function whyNotContinued(rest: Part, response: Response): string | undefined {
  if (response.status !== 206) return `the server answered ${response.status}, not 206`;
  const next = partOf(response);
  if (!next) return 'the answer is compressed, or lacks a strong ETag or a valid Content-Range';
  const isSameLength = rest.total === Infinity || next.total === rest.total;
  if (next.tag !== rest.tag || next.path !== rest.path || !isSameLength) {
    return 'the file has changed';
  }
  if (next.total === Infinity && rest.end === Infinity) {
    return 'the server does not tell the length';
  }
  const isAsked = next.start === rest.start && next.end <= rest.end;
  return isAsked ? undefined : `the server sent the bytes ${next.start} to ${next.end - 1}`;
}

function toSize(text: string | null | undefined): number {
  return /^\d+$/.test(text ?? '') ? Number(text) : Infinity;
}
