import { type Channels, SAMPLE_RATE } from './filters.js';

const HEADER_BYTES = 44;

/** 16-bit PCM. */
export function wavOf(channels: Channels): Blob {
  const frameBytes = 2 * channels.length;
  const dataBytes = frameBytes * channels[0].length;
  const view = new DataView(new ArrayBuffer(HEADER_BYTES + dataBytes));
  const bytes = new Uint8Array(view.buffer);
  for (const [at, text] of Object.entries({ 0: 'RIFF', 8: 'WAVEfmt ', 36: 'data' }))
    bytes.set(new TextEncoder().encode(text), Number(at));
  const longs = { 4: 36 + dataBytes, 16: 16, 24: SAMPLE_RATE, 28: SAMPLE_RATE * frameBytes, 40: dataBytes };
  for (const [at, value] of Object.entries(longs)) view.setUint32(Number(at), value, true);
  for (const [at, value] of Object.entries({ 20: 1, 22: channels.length, 32: frameBytes, 34: 16 }))
    view.setUint16(Number(at), value, true);
  for (const [channel, samples] of channels.entries())
    for (let i = 0; i < samples.length; i++) {
      const sample = Math.round(32_767 * Math.max(-1, Math.min(1, samples[i])));
      view.setInt16(HEADER_BYTES + i * frameBytes + 2 * channel, sample, true);
    }
  return new Blob([bytes]);
}
