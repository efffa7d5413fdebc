/** A source that falls to this share of itself has gone, as far as its bounce goes. */
export const GONE_SHARE = 0.6;
