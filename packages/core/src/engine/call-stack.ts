// How an attempt reaches the attempts whose operations are calling it right now. Each of those reads
// the messages as its operation returns: to keep a stack of them would slow every call by a tenth.

import type { Link } from './link.js';

type Message = (caller: Link) => void;

let depth = 0;
let messages: Message[] = [];

/** An operation is about to be called. Pass the result to {@link leaveOperation}. */
export function enterOperation(): number {
  depth++;
  return messages.length;
}

/** The operation of this attempt has returned or thrown. */
export function leaveOperation(entry: number, attempt: { readonly link: Link }): void {
  depth--;
  if (messages.length > entry) deliver(entry, attempt.link);
}

/** From an operation: has `message` called with the link of each attempt on the call stack. */
export function tellCallers(message: Message): void {
  messages.push(message);
}

function deliver(from: number, caller: Link): void {
  for (const message of messages.slice(from)) message(caller);
  if (depth === 0) messages = [];
}
