import { isName, refuse, type Token } from './tokens.js';

type Branch = { start: Token; isTaken: boolean; wasTaken: boolean; hasElse: boolean };

/**
 * Follows `#define`, `#undef` and the conditionals. A conditional may ask only of a switch, or of a macro that the text
 * itself defines or undefines. So one of three's, which nothing here would define, cannot be taken for absent by mistake.
 * @param switches Whether each is defined.
 */
export function preprocess(lines: readonly Token[][], switches: ReadonlyMap<string, boolean>): Token[] {
  const macros = new Map<string, Token[]>([...switches].filter(([, isOn]) => isOn).map(([name]) => [name, []]));
  const own = lines
    .filter(([hash, word]) => hash?.text === '#' && ['define', 'undef'].includes(word?.text))
    .map((line) => line[2]?.text);
  const known = new Set([...switches.keys(), ...own]);
  const branches: Branch[] = [];
  const output: Token[] = [];

  function isDefined(name: string, at: Token): boolean {
    if (!known.has(name)) refuse(at, `${name} is not one of the library's switches.`);
    return macros.has(name);
  }

  function holds(word: Token, rest: Token[]): boolean {
    const text = rest.map((token) => token.text).join(' ');
    if (word.text === 'ifdef' || word.text === 'ifndef') return isDefined(text, word) === (word.text === 'ifdef');
    const termHolds = (term: string): boolean => {
      const [, not, name] = /^(! )?defined \( (\w+) \)$/.exec(term) ?? [];
      if (!name) refuse(word, 'A condition may have only defined(NAME), !, && and ||.');
      return isDefined(name, word) === !not;
    };
    const clauses = text.split(' || ').map((clause) => clause.split(' && ').map(termHolds));
    return clauses.some((terms) => !terms.includes(false));
  }

  function expand(token: Token, within: readonly string[] = []): Token[] {
    const body = within.includes(token.text) ? undefined : macros.get(token.text);
    return body?.flatMap(({ text }) => expand({ text, line: token.line }, [...within, token.text])) ?? [token];
  }

  function define(word: Token, [name, ...body]: Token[]): void {
    if (!name || !isName(name.text)) refuse(word, 'A macro needs a name.');
    if (/define\s+\w+\(/.test(word.line.text))
      refuse(word, 'A macro with parameters is not translated. Use a function.');
    macros.set(name.text, body);
  }

  const isLive = (open: Branch[]): boolean => open.every(({ isTaken }) => isTaken);
  for (const tokens of lines) {
    const [first, word = first, ...rest] = tokens;
    if (first?.text !== '#') {
      if (isLive(branches)) output.push(...tokens.flatMap((token) => expand(token)));
    } else if (['if', 'ifdef', 'ifndef'].includes(word.text)) {
      const isTaken = isLive(branches) && holds(word, rest);
      branches.push({ start: word, isTaken, wasTaken: isTaken, hasElse: false });
    } else if (['elif', 'else', 'endif'].includes(word.text)) {
      const branch = branches.pop();
      if (!branch || (branch.hasElse && word.text !== 'endif')) refuse(word, `This #${word.text} has no #if.`);
      if (word.text === 'endif') continue;
      const hasElse = word.text === 'else';
      const isTaken = !branch.wasTaken && isLive(branches) && (hasElse || holds(word, rest));
      branches.push({ start: branch.start, isTaken, wasTaken: branch.wasTaken || isTaken, hasElse });
    } else if (isLive(branches)) {
      if (word.text === 'define') define(word, rest);
      else if (word.text === 'undef') macros.delete(rest[0]?.text);
      else refuse(word, `#${word.text} is not translated.`);
    }
  }
  if (branches.length > 0) refuse(branches[0].start, 'This has no #endif.');
  return output;
}
