import { includesAny, isInListItem, matchesOf, sentenceBefore } from "./literals";

/** Every wording below has one of these. */
const SIGNS = ["Force", "force", "recreat", "-creat", "placement", "w resource", "placed"];
const REMADE = String.raw`(?:re-?created|replaced|destroyed and re-?created|deleted and re-?created)`;
/** The ways in which providers say that a change replaces the resource. */
const EFFECT = new RegExp(
  [
    String.raw`[Ff]orces? (?:\w+ to create |creation of |the creation of )?(?:an? )?new (?:resource|(?:\w+ ){1,6}to be created)`,
    String.raw`[Ff]orces? (?:the )?creation of a new \w+`,
    String.raw`(?:[Ff]orces?|triggers?|causes?|requires?|results? in) (?:an? |the )?(?:resource )?(?:destruction and |destroy and )?(?:re-?creation|re-?create|replacement)`,
    String.raw`(?:[Ff]orces?|causes?) the (?:\w+ ){1,3}to (?:be ${REMADE}|re-?create)`,
    String.raw`(?:creates?|requires creating) a new resource`,
    String.raw`re-?creates? the resource`,
  ]
    .map((effect) => effect.replaceAll(" ", String.raw`\s`))
    .join("|"),
  "g",
);
const THIS_FIELD = String.raw`(?:this|it|the value)(?: (?:field|value|argument|attribute|property|parameter|setting|block|list|option))?`;
/** The words before the effect: any change of this field, or nothing, as in "(Forces new resource)". */
const ANY_CHANGE = new RegExp(
  String.raw`(?:^|[(,;] ?|\band )(?:(?:note:? (?:that )?)?(?:changing|modifying|updating|(?:any )?(?:changes?|updates?) (?:to|of)) ${THIS_FIELD}(?: after creation)?,? (?:will )?)$`,
  "i",
);
const NO_SUBJECT = /(?:^|\((?:\w+, )?|\b(?:this|the) field is immutable and )$/i;
/** Words in the rest of the sentence that make the replacement conditional. */
const CONDITION =
  /^[^.)]*?\b(?:(?:if|when)\b(?!\s(?:it is )?(?:changed|mutated|modified|updated))|unless|except|only|for\b)/;
const LOOK_AHEAD = 120;

/** The words that say that any change of the field replaces the resource. */
export function statedReplacement(text: string): string | undefined {
  if (!includesAny(text, SIGNS)) return undefined;
  for (const { index, 0: effect } of matchesOf(EFFECT, text)) {
    const lead = sentenceBefore(text, index).replace(/[>*]/g, "").replace(/\s+/g, " ").trimStart();
    const isAnyChange = ANY_CHANGE.test(lead) && !/\b(?:if|when|for|unless)\b/i.test(lead);
    const hasNoSubject = NO_SUBJECT.test(lead) && /^(?:forces|causes)/i.test(effect);
    const after = text.slice(index + effect.length, index + effect.length + LOOK_AHEAD);
    if ((isAnyChange || hasNoSubject) && !CONDITION.test(after) && !isInListItem(text, index)) {
      return effect.replace(/\s+/g, " ");
    }
  }
  return undefined;
}
