// Colours the teaching programs, whose C++, Java and Python use few enough words to share one list.

const KEYWORDS =
  "bool char class const continue def false for global if import in include int long namespace new public return " +
  "static final true typedef using void and";

const TOKEN = new RegExp(`("[^"]*"|'[^']*')|\\b(${KEYWORDS.split(" ").join("|")})\\b|\\b(\\d+)\\b|(\\w+)(?=\\()`, "g");

/** The classes of the pattern's groups. */
const KINDS = ["string", "keyword", "numeral", "callee"];

export interface Token {
  text: string;
  kind?: string;
}

/** A line of code with no comment, in pieces. */
export function tokens(code: string): Token[] {
  const pieces: Token[] = [];
  let end = 0;
  for (const match of code.matchAll(TOKEN)) {
    const kind = KINDS.find((_, group) => match[group + 1] !== undefined);
    pieces.push({ text: code.slice(end, match.index) }, { text: match[0], kind });
    end = match.index + match[0].length;
  }
  return [...pieces, { text: code.slice(end) }];
}
