/** The name itself if it is free, or else numbered as Blender does: "Lamp.001". */
export function unusedName(wanted: string, names: Iterable<string>): string {
  const taken = names instanceof Set ? names : new Set(names);
  const stem = wanted.replace(/\.\d{3,}$/, '');
  let name = wanted;
  for (let number = 1; taken.has(name); number++) name = `${stem}.${String(number).padStart(3, '0')}`;
  return name;
}
