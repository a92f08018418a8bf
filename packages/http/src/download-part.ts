/** Some bytes of one version of one file. An end or total that is not known is `Infinity`. */
export interface Part {
  /** Where it came from, after any redirects. A tag is valid only for one origin and path. */
  readonly origin: string;
  readonly path: string;
  /** A strong `ETag`. */
  readonly tag: string;
  readonly start: number;
  /** One past the last byte. */
  readonly end: number;
  readonly total: number;
}

/** Why a response cannot continue a download. */
export const CHANGED = 'the file has changed';
export const OTHER_ORIGIN = 'a redirect has led to another origin';

/** What the response's body holds, if another request could be trusted to continue it. */
export function partOf({ status, headers, url, body }: Response): Part | undefined {
  const [place, tag] = [placeOf(url), headers.get('etag') ?? ''];
  const isEncoded = !/^(identity)?$/i.test(headers.get('content-encoding') ?? '');
  if (!body?.getReader || !/^"[^"]*"$/.test(tag) || isEncoded) return undefined;
  const length = toSize(headers.get('content-length'));
  if (status === 200) return { ...place, tag, start: 0, end: length, total: length };

  const range = /^bytes +(\d+)-(\d+)\/(\d+|\*)$/i.exec(headers.get('content-range') ?? '');
  if (status !== 206 || !range) return undefined;
  const [start, end, total] = [toSize(range[1]), toSize(range[2]) + 1, toSize(range[3])];
  const isConsistent = start < end && end <= total && [end - start, Infinity].includes(length);
  return isConsistent ? { ...place, tag, start, end, total } : undefined;
}

/** Whether the response is a 416 which says that the file ends where its `rest` would start. */
export function showsEnd(rest: Part, { status, headers, url }: Response): boolean {
  const total = /^bytes +\*\/(\d+)$/i.exec(headers.get('content-range') ?? '')?.[1];
  const isSameFile =
    placeOf(url).origin === rest.origin && (headers.get('etag') ?? rest.tag) === rest.tag;
  const isWhole = toSize(total) === rest.start && [rest.start, Infinity].includes(rest.total);
  return status === 416 && isSameFile && isWhole;
}

/** Why this response cannot supply the `rest` of the download, if it cannot. */
export function whyNotContinued(rest: Part, response: Response): string | undefined {
  if (placeOf(response.url).origin !== rest.origin) return OTHER_ORIGIN;
  if (![200, 206].includes(response.status)) return `the server answered ${response.status}`;
  const next = partOf(response);
  if (!next) return 'the answer is compressed, or lacks a strong ETag or a valid Content-Range';
  const isSameLength = [next.total, rest.total].includes(Infinity) || next.total === rest.total;
  const isPossible = next.total >= rest.start && (next.end <= rest.total || next.end === Infinity);
  if (next.tag !== rest.tag || !isSameLength || !isPossible) return CHANGED;
  if (next.start > rest.start) return `the server sent the bytes ${next.start} to ${next.end - 1}`;
  return undefined;
}

function placeOf(url: string): Pick<Part, 'origin' | 'path'> {
  const { origin = '', pathname = url } = URL.canParse(url) ? new URL(url) : {};
  return { origin, path: pathname };
}

function toSize(text: string | null | undefined): number {
  return /^\d+$/.test(text ?? '') ? Number(text) : Infinity;
}
