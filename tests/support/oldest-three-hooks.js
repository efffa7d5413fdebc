// Node's module hooks, which give a program the oldest three.js that the package accepts.
export const resolve = (specifier, context, next) => next(specifier.replace(/^three(?=\/|$)/, 'three-177'), context);
