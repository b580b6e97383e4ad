const LEAD_IN =
  /(?:(?:actually|ok|oh|no|just|please|also|and|but|do it|make sure|be careful|try|let['’]?s|you|we) )*/;
const NEGATION = /(?:(?:do|should|must)(?: not|n['’]?t)|not(?: to)?|never|no need to|without|avoid)/;

/** Only verbs that name no behaviour: "don't log passwords" asks for work. */
const ANY_EDIT = /(?:touch|chang|modif|edit|alter|break|go near|mess with)\w*\b/;

/** The forms in which a clause says where the work may or may not go, and not what it is. */
const FORMS = [
  `${NEGATION.source} ${ANY_EDIT.source}`,
  /no (?:(?:changes?|edits?) (?:to|in)\b|(?:\S+ ){1,3}(?:needed|please|for (?:this|now))$)/.source,
  /(?:leave|keep) .+ (?:alone|unchanged|untouched|as (?:it )?is|as they are)$/.source,
  /(?:\S+ ){1,4}(?:is|are) (?:off[ -]limits|out of scope)$/.source,
  /(?:keep (?:it|this|that) (?:to|in|within)|stick (?:to|with)|stay (?:in|out|away)|only touch|hands off|steer clear)\b/
    .source,
];
const PROHIBITION = new RegExp(`^${LEAD_IN.source}(?:${FORMS.join('|')})`, 'i');

/** "billing", "or the migrations": the rest of a list, which its commas have cut off. */
const LIST_ITEMS = /^(?:(?:and|n?or) )?(?:(?:(?:the|any|our) (?:\S+ )?)?\S+(?: (?:and|n?or) |$))+$/i;
const LONGEST_LIST = 80;

/** The clauses that only set bounds to the work, such as "don't touch the auth code". */
export function findProhibitions<Clause>(clauses: Clause[], textOf: (clause: Clause) => string): Clause[] {
  let prohibits = false;
  return clauses.filter((clause) => {
    const text = textOf(clause);
    prohibits = PROHIBITION.test(text) || (prohibits && text.length < LONGEST_LIST && LIST_ITEMS.test(text));
    return prohibits;
  });
}
