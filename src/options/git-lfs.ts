/** What a clone has in place of a large file, until that is fetched. */
export function isLfsPointer(file: Uint8Array | string): boolean {
  const start = typeof file === 'string' ? file : new TextDecoder().decode(file.subarray(0, 1024));
  return start.trimStart().startsWith('version https://git-lfs');
}

/** Throws if an image that an artist has chosen is only a pointer. */
export async function requireFetched(file: File): Promise<void> {
  if (isLfsPointer(await file.slice(0, 1024).text()))
    throw new Error(`${JSON.stringify(file.name)} is a Git LFS pointer, not the image. Run "git lfs pull".`);
}
