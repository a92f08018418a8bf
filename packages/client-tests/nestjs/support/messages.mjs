import { ClientProxyFactory, Transport } from '@nestjs/microservices';
import { firstValueFrom } from 'rxjs';
import { host } from '../../support/loopback.mjs';

export const overTcp = (port = 0) => ({ transport: Transport.TCP, options: { host, port } });

/** Gives a function that sends the message `call`, and resolves with `{ value }` or `{ error }`. */
export function rpcClient(t, microservice) {
  const client = ClientProxyFactory.create(overTcp(microservice.unwrap().address().port));
  t.after(() => client.close());
  return (input = '') =>
    firstValueFrom(client.send('call', input)).then(
      (value) => ({ value }),
      (error) => ({ error: error.message }),
    );
}
