/** Patterns for the polite or roundabout words that come before what is asked. */
export const LEAD_INS = [
  "(?:it would|it'd|that would|would) be (?:really |very |so )?\\w+ (?:if|to|for)",
  "(?:i would |we would |i'd |we'd |would )(?:love|like) it if",
  '(?:it (?:should|must|needs to) be|make it|would it be|is it) possible (?:to|for)',
  "(?:i|we) (?:don't|do not) have (?:a|any) way (?:to|for)",
  "(?:there is|there's|we have|i have) (?:currently )?no (?:way|option) (?:to|for)",
  '(?:there (?:should|must|needs to) be|is there) (?:a way|any way|an option) (?:to|for)',
  'there (?:should|must|needs to) be',
  'make it (?:easy|easier|simple|simpler|quicker|faster) for',
  'make it so(?: that)?',
  '(?:i|we) wish(?= i | we )',
  "(?:can|could|can't|couldn't) (?:we|you)",
  '(?:ability|option) (?:to|for)',
  "why not|how about|what about|just|should we|please|pls|let's|we should|we must|we have to|hi|hey|hello|,|also",
];

/** Lines that issue templates put in for the writer to replace or to write under. */
export const TEMPLATE_PROMPTS = [
  'describe (?:the (?:bug|problem|issue|solution|feature)|alternatives|.{0,60} here\\.?$)',
  '(?:write|put|insert|paste|explain|list|tell us)\\b.{0,60}(?<![a-z])(?:here|your?)\\b',
  'describe (?:how|what|any|your|this)\\b',
  'is your feature request related',
  'a clear and concise description',
  'if applicable, add',
  'add any other context',
  'please (?:describe|complete the following|provide (?:step|details|as much))',
  'what (?:steps will|is the expected|is the current|happens instead|happened\\?|did you (?:expect|see|do)|do you see)',
  'how (?:can we|do we|do you) reproduce',
  "i(?: have|'ve) (?:searched|read the|checked (?:the|for))",
];
