import { propertyOf } from '../options/objects.js';
import { errorsIn } from './causes.js';
import { fits, verdictOf, type ErrorTable, type Verdict } from './verdict.js';

const CERTIFICATE_ERRORS = [
  /^([A-Z_]*CERT_[A-Z_]+|[A-Z_]+_CERT)$|invalid peer certificate/,
  'UNABLE_TO_VERIFY_LEAF_SIGNATURE',
];

/** Sockets, DNS, TLS and each runtime's fetch. */
export const NETWORK_ERRORS: ErrorTable = {
  moreKeysOf(error) {
    if (isUnexplainedRefusal(error)) return ['refused by fetch'];
    // got calls the phase of a timeout its `event`.
    const phase = propertyOf(error, 'syscall') ?? propertyOf(error, 'event');
    return phase === 'connect' && propertyOf(error, 'code') === 'ETIMEDOUT'
      ? ['connect timeout']
      : [];
  },
  rows: [
    {
      verdict: 'neither',
      of: [
        ...CERTIFICATE_ERRORS,
        'ERR_SSL_WRONG_VERSION_NUMBER',
        /^(redirect count exceeded|unexpected redirect|integrity mismatch|bad port|unknown scheme)$/,
        /^URL scheme must be|Maximum number of redirects|redirect mode is set to 'error'/,
        // A redirect that Node's or Deno's fetch will not follow
        'refused by fetch',
        /^(request mode cannot be|(cross origin not allowed|URL cannot contain .*) for request mode)/,
        /^expected non-null body source$|on a detached ArrayBuffer$|Can not redeliver a streaming/,
        'TooManyRedirects',
        'UnexpectedRedirect',
        'ERR_INVALID_URL',
        /^UND_ERR_(INVALID_ARG|NOT_SUPPORTED|REQ_CONTENT_LENGTH_MISMATCH)$/,
      ],
    },
    {
      // Bun and Deno resend a request whose connection died, so a refusal may be that of a resend.
      verdict: 'transient',
      of: [/Unable to connect\. Is the computer able to access the url/, /^error sending request/],
    },
    {
      verdict: 'safe',
      of: [
        'ECONNREFUSED',
        'ENOTFOUND',
        'EAI_AGAIN',
        'connect timeout',
        'UND_ERR_CONNECT_TIMEOUT',
        /^Stream closed with error code NGHTTP2_REFUSED_STREAM$/,
      ],
    },
    {
      verdict: 'transient',
      of: [
        /^E(CONNRESET|CONNABORTED|PIPE|TIMEDOUT|SOCKETTIMEDOUT|(HOST|NET)(UNREACH|DOWN))$/,
        /^UND_ERR_(SOCKET|HEADERS_TIMEOUT|BODY_TIMEOUT|RES_CONTENT_LENGTH_MISMATCH)$/,
        /^ERR_HTTP2_(STREAM_ERROR|SESSION_ERROR|GOAWAY_SESSION)$/,
        // Out of sockets, ports or files for the moment
        /^E(MFILE|NFILE|BUSY|ADDRNOTAVAIL)$/,
        // Bun and Deno
        'ConnectionRefused',
        'ConnectionClosed',
        /^error reading a body from connection/,
        // Stripe's SDK may have sent the request twice, whatever became of the last try.
        'StripeConnectionError',
        // NestJS's ClientProxy
        /^Connection closed$/,
        // axios
        /^stream has been aborted$/,
      ],
    },
    {
      verdict: 'transient',
      causes: 'decide',
      of: [
        // Node, Chromium, Firefox, Safari, React Native and workerd
        /^(fetch failed|terminated|Failed to fetch( \(.*\))?|Load failed|Network request failed)$/,
        /^(NetworkError when attempting to fetch|Network connection lost)/,
        // axios in a browser, and the SDKs of OpenAI and Anthropic
        'ERR_NETWORK',
        'APIConnectionError',
      ],
    },
  ],
};

/** Node's fetch gives a blank cause if a redirect needs a streamed body again, and for a 407. */
function isUnexplainedRefusal(error: object): boolean {
  const cause = propertyOf(error, 'cause');
  const isBlank =
    propertyOf(cause, 'name') === 'Error' &&
    propertyOf(cause, 'message') === '' &&
    propertyOf(cause, 'code') === undefined;
  return isBlank && propertyOf(error, 'message') === 'fetch failed';
}

/** Whether a server's certificate was refused. */
export function isCertificateError(error: unknown): boolean {
  return errorsIn(error).some((each) => fits(each, CERTIFICATE_ERRORS));
}

/** What the network alone says about an error. */
export function networkVerdictOf(error: unknown): Verdict | undefined {
  return verdictOf(error, [NETWORK_ERRORS]);
}
