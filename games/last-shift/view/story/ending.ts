export const ENDING = {
  heading: 'Clocked out',
  paragraphs: [
    'The Skylark lifts through the roof, and the works shrinks to a stain of green. Meridian Ore wishes you a safe flight to orbit.',
    'Far to the north, on the bright edge of the ridge, somebody has set out six lanterns in a ring, with room in the middle to land.',
    'You have fuel for one stop.',
  ],
};
