// What the moves of the monk, and of the one he was, have in common. The staff or the spear is in the right hand.
import type { Keyed } from '../keying.js';

export const LEFT_LEADS: Keyed = { footL: [0.1, 0, 0.36], footR: [0.1, 0, -0.3] };
export const RIGHT_LEADS: Keyed = { footL: [0.1, 0, -0.25], footR: [0.1, 0, 0.48] };
export const ONE_HAND: Keyed = { grip: [0, 0, 0] };
export const BOTH_HANDS: Keyed = { grip: [1, -0.18, 0] };
