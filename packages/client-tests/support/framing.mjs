/** Calls `handle` with each whole message. Its first 4 bytes tell `lengthOf` how long it is. */
export function onMessages(socket, lengthOf, handle) {
  let pending = Buffer.alloc(0);
  socket.on('error', () => {});
  socket.on('data', (chunk) => {
    pending = Buffer.concat([pending, chunk]);
    while (pending.length >= 4 && pending.length >= lengthOf(pending)) {
      const message = pending.subarray(0, lengthOf(pending));
      pending = pending.subarray(message.length);
      handle(message);
    }
  });
}
