/** Words that steer a conversation and name no work. Verbs such as "fix" are here too: "fix it" names none. */
const STEERING = new Set(
  `yes yeah yep yup y no nope nah n ok okay k sure fine good great nice cool perfect excellent right correct
  exactly agreed agree approved approve lgtm thanks thank thx ty please pls sorry hi hello hey hmm oh ah well
  go on ahead for with continue proceed carry keep going resume next step steps part try again retry redo stop
  wait hold cancel never mind nevermind undo revert back do does did done dont don t doing finish finished
  complete implement apply make fix use take pick choose run rerun commit push ship merge open pr tests test
  it its s that this these those them there the a an one ones both all rest other others same so too also
  and then now but just still not yet instead as is are was be looks look sounds seems works work working
  i we you me my your let lets ll d can could would should will what whatever think best like said suggested
  proposed planned plan change changes option first second third last recommended approach way up to of
  from where left off much very makes sense got absolutely definitely certainly indeed alright awesome wonderful
  reasonable job wrong meant mean error broke broken help helped stopped until remaining everything
  anything else more once further here didn doesn isn`.split(/\s+/),
);

/** Anything but punctuation, symbols and emoji. A Unicode property would cost the hook milliseconds to compile. */
const WORD = /[a-z\d\u00c0-\u1fff\u2c00-\u2dff\u3040-\ud7ff]+/g;

/** "b", "2", "1a": a choice among what the agent offered. */
const CHOICE = /^(?:\d{1,3}[a-e]?|[a-e])$/;

/** Each is steering by itself, as in "fix it" and "same error". Together they are a request. */
const CHANGES = /^(?:fix|make|implement|finish|complete|change|redo|revert)$/;
const SUBJECTS = /^(?:tests?|error|help|job)$/;

/** Whether a prompt only answers or steers the agent, as "yes, go on" does, and so asks for no new work. */
export function isFollowUp(prompt: string): boolean {
  const words = prompt.toLowerCase().match(WORD) ?? [];
  const has = (pattern: RegExp) => words.some((word) => pattern.test(word));
  return words.every((word) => STEERING.has(word) || CHOICE.test(word)) && !(has(CHANGES) && has(SUBJECTS));
}
