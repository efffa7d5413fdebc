/** Something that the user gave is wrong. The message is all that they should see. */
export class InputError extends Error {
  override readonly name = 'InputError';
}
