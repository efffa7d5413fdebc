/** What is live on the heap and in array buffers. It needs --expose-gc. */
export function heldBytes(): number {
  for (let pass = 0; pass < 2; pass++) globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}
