/** When each thing happens, in seconds from the start of the ending. */
export const BEATS = {
  cardIn: 1.2,
  punch: 2.2,
  lampsOut: 3.9,
  hall: 5,
  ignition: 5.4,
  liftOff: 7,
  roof: 9,
  clearsRoof: 12,
  climb: 16,
  apex: 22,
  cutOff: 22.8,
  turnStarts: 24,
  turnEnds: 26.2,
  relight: 27,
  lanterns: 30,
  landing: 35,
  touchdown: 39.5,
  engineOff: 40,
  hatch: 41,
} as const;

/** The last shot then holds, behind the ending's text. */
export const ENDING_SECONDS = 43;
