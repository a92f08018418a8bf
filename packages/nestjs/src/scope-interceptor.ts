import type { CallHandler, ExecutionContext, NestInterceptor } from '@nestjs/common';
import { defer, finalize, type Observable } from 'rxjs';
import { scopeOf } from './requests.js';

/** Runs a handler in its request's scope, and keeps that open until the handler is done. */
export class ScopeInterceptor implements NestInterceptor {
  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const scope = context.getType() === 'http' && scopeOf(context.switchToHttp().getRequest());
    if (!scope) return next.handle();
    return defer(() => {
      const release = scope.hold();
      return scope.enter(() => next.handle()).pipe(finalize(release));
    });
  }
}
