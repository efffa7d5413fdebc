/** The first value of a hot number field. V8 would store 0 as an integer, and recompile its users at the first fraction. */
export const UNSET_DOUBLE = Number.NaN;
