import 'reflect-metadata/lite';

/** Any method, as a wrapper sees it. */
export type Method = (this: unknown, ...args: unknown[]) => unknown;

/** A method's name. */
export type MethodKey = string | symbol;

/** How the method was declared. */
export function kindOf(method: Method): 'async' | 'async *' | '*' | 'plain' {
  switch (Object.prototype.toString.call(method)) {
    case '[object AsyncFunction]':
      return 'async';
    case '[object AsyncGeneratorFunction]':
      return 'async *';
    case '[object GeneratorFunction]':
      return '*';
    default:
      return 'plain';
  }
}

/**
 * Gives a wrapper the name, kind and metadata of its method. Frameworks such as NestJS keep routes
 * and guards as metadata of the function itself, and would silently lose them otherwise.
 */
export function copyFunctionMetadata(wrapper: Method, method: Method): Method {
  const { prototype, arguments: args, caller, ...own } = Object.getOwnPropertyDescriptors(method);
  Object.defineProperties(wrapper, own);
  if (kindOf(method) !== 'plain') Object.setPrototypeOf(wrapper, Object.getPrototypeOf(method));
  for (const key of Reflect.getOwnMetadataKeys(method)) {
    Reflect.defineMetadata(key, Reflect.getOwnMetadata(key, method), wrapper);
  }
  return wrapper;
}

/** The class that a method is called on: its receiver's, or for a static method the receiver. */
export function classOf(receiver: unknown): { readonly name: string } | undefined {
  return typeof receiver === 'function' ? receiver : (receiver as object | undefined)?.constructor;
}

/** `Class.method`, or the method alone where no class is known. */
export function qualifiedName(receiver: unknown, key: MethodKey): string {
  const className = classOf(receiver)?.name;
  return className ? `${className}.${String(key)}` : String(key);
}

/** The object and its prototypes, nearest first. */
export function* prototypeChain(start: object): Generator<object> {
  for (let owner: object | null = start; owner; owner = Object.getPrototypeOf(owner)) yield owner;
}
