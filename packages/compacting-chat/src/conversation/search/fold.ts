/** Latin, Greek and Cyrillic accents, Hebrew and Arabic vowel marks, and invisible characters. */
const IGNORED =
  /[\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u064b-\u065f\u0670]|[\u0640\u00ad\u200b-\u200f]/g;

/** Characters that Unicode does not decompose, and what people type in their place. */
const TYPED_AS: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
  ς: "σ",
  ة: "ه",
  ى: "ي",
  ی: "ي",
  ک: "ك",
  "‘": "'",
  "’": "'",
  "“": '"',
  "”": '"',
  "‐": "-",
  "–": "-",
};
const HAS_PLAIN_FORM = new RegExp(`[${Object.keys(TYPED_AS).join("")}]`, "g");
const ARABIC_DIGITS = /[\u0660-\u0669\u06f0-\u06f9]/g;
const NOT_ASCII = /[\u0080-\uffff]/;

/** Removes what a search ignores: letter case, accents, character width and runs of spaces. */
export function fold(text: string): string {
  const plain = NOT_ASCII.test(text) ? withoutAccents(text) : text.toLowerCase();
  return plain.replace(/\s{2,}|[^\S ]/g, " ");
}

function withoutAccents(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(IGNORED, "")
    // Puts Korean syllables and Japanese voiced kana together again.
    .normalize("NFC")
    .replace(HAS_PLAIN_FORM, (character) => TYPED_AS[character]!)
    .replace(ARABIC_DIGITS, (digit) => String(digit.charCodeAt(0) % 16));
}
