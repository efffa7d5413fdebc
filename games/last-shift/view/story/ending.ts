export const ENDING = {
  heading: 'Clocked out',
  paragraphs: [
    'Meridian Ore wishes you a safe flight to orbit, and notes that you are off course.',
    'The lanterns held. Ilse Marrow is first up the ladder. “Good morning, Wren,” she says. “You are late.”',
    'Seven went down, and seven are going up.',
  ],
};
