import { stem } from "porter2";

/** Words that say nothing about a subject, and the endings that an apostrophe cuts off. */
export const STOP_WORDS = new Set(
  `a about after again all also am an and any are as at be because been before being both but by
  can could d did do does doing don during each for from had has have having he her here hers him
  his how i if in into is it its just ll m me might more most much my no nor not of off on once
  only or other our out over re s she should so some such t than that the their them then there
  these they this those through to too until up us ve very was we were what when where which while
  who whom whose why will with would you your`.split(/\s+/),
);

/** A stemmer only cuts endings, so "what did I buy" would not find "I bought". */
const IRREGULAR_WORDS = `become became, begin began begun, break broke broken, bring brought,
  build built, buy bought, catch caught, child children, choose chose chosen, come came,
  draw drew drawn, drink drank drunk, drive drove driven, eat ate eaten, fall fell fallen,
  feel felt, find found, fly flew flown, forget forgot forgotten, freeze froze frozen,
  get got gotten, give gave given, go went gone, grow grew grown, hear heard, hide hid hidden,
  hold held, keep kept, know knew known, lend lent, lose lost, make made, mean meant, meet met,
  pay paid, person people, ride rode ridden, run ran, say said, see saw seen, sell sold, send sent,
  sing sang sung, sit sat, sleep slept, speak spoke spoken, spend spent, stand stood,
  steal stole stolen, swim swam, take took taken, teach taught, tell told, think thought,
  throw threw thrown, understand understood, wear wore worn, win won, write wrote written`;

const BASE_FORMS = new Map(
  IRREGULAR_WORDS.split(/,\s+/).flatMap((group) => {
    const [base, ...forms] = group.split(" ");
    return forms.map((form) => [form, base!] as const);
  }),
);

export function englishStem(word: string): string {
  return stem(BASE_FORMS.get(word) ?? word);
}
