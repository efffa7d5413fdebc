import { type ContainerReflection, type DeclarationReflection, ReflectionKind } from 'typedoc';

/**
 * The full names of the exports and their members that have no doc comment. TypeDoc's own check also asks for one on
 * every setter, and on every field of an unnamed type, such as the `{ vitals, events }` that a function returns.
 */
export function undocumentedIn({ children = [] }: ContainerReflection): string[] {
  return children.flatMap((member) => [
    ...(needsComment(member) ? [member.getFriendlyFullName()] : []),
    ...undocumentedIn(member),
  ]);
}

function needsComment(member: DeclarationReflection): boolean {
  // A class's comment covers its constructor, and the front page covers the modules.
  if (member.kindOf([ReflectionKind.Module, ReflectionKind.Constructor, ReflectionKind.Reference])) return false;
  return ![member, ...member.getAllSignatures()].some((each) => each.hasComment());
}
