// Restate's service SDK needs `Promise.withResolvers`, which Node 20 lacks.
(Promise as { withResolvers?: () => object }).withResolvers ??= () => {
  const resolvers = {};
  const promise = new Promise((resolve, reject) => Object.assign(resolvers, { resolve, reject }));
  return { ...resolvers, promise };
};
