import type { Meta } from "@storybook/react-vite";
import type { MarkdownElements } from "compacting-chat-ui";
import { expect, waitFor } from "storybook/test";
import { ask, transcript } from "./support/drive.ts";
import { turns } from "./support/samples.ts";
import { stage, type StageProps, type Story } from "./support/stage.tsx";

export default { ...stage, title: "Markdown" } satisfies Meta<StageProps>;

function answered(question: string, reply: string): Partial<StageProps> {
  return { options: { initialMessages: turns([question, reply]) } };
}

const MATHS = String.raw`For $ax^2 + bx + c = 0$ with \(a \neq 0\), complete the square:

$$
\begin{aligned}
x^2 + \frac{b}{a}x &= -\frac{c}{a} \\
x &= \boxed{\frac{-b \pm \sqrt{b^2 - 4ac}}{2a}}
\end{aligned}
$$

A wide formula scrolls:

\[
\sum_{i=1}^{n} (y_i - \hat{y}_i)^2 = \int_0^\infty e^{-t^2}\,dt + \begin{pmatrix} 1 & 0 \\ 0 & 1 \end{pmatrix} \vec{v} + \begin{cases} x & \text{if } x \geq 0 \\ -x & \text{otherwise} \end{cases}
\]

| Symbol | Meaning |
|---|---|
| $P(A|B)$ | $A$, given $B$ |
| $\|v\|$ | The length of $v \in \mathbb{R}^n$ |
| $\overline{AB}$, $\frac{\cancel{2}x}{\cancel{2}}$ | A segment, and cancelling |

Prices stay text: **$12** → $9, about $1,200 a year. So does a broken formula: $\frac{1}{$.`;

export const Maths: Story = {
  play: async (context) => {
    await ask(context, "How do I solve a quadratic?", MATHS);
    const log = context.canvas.getByRole("log");
    await waitFor(() => expect(log.querySelectorAll("math")).toHaveLength(11));
    await expect(log).toHaveTextContent("$12 → $9, about $1,200 a year");
    await expect(log).toHaveTextContent(String.raw`$\frac{1}{$`);
  },
};

const ARABIC = `React هي مكتبة لبناء واجهات المستخدم. استدعِ \`getUser()\` أولاً، ثم save() عند الانتهاء.

## الخطوات

1. ثبّت الحزمة من https://example.com/docs/، ثم افتح المشروع.
2. Run the tests first!
3. احسب $x^2 + 1$ واعرض النتيجة.

\`\`\`js
const user = await getUser(); // المستخدم الحالي
\`\`\`

| الدالة | الوصف |
|---|---|
| \`getUser()\` | تعيد المستخدم الحالي. |

> שלום, זהו ציטוט בעברית.

An English paragraph with the word سلام still runs from the left.`;

export const RightToLeft: Story = {
  args: answered("ما هي React؟", ARABIC),
  play: async (context) => {
    const opening = await transcript(context).findByText(/^React هي/);
    await expect(opening).toHaveStyle({ direction: "rtl" });
    await expect(opening.querySelector("code")).toHaveStyle({ direction: "ltr" });
    await expect(transcript(context).getByText(/^An English/)).toHaveStyle({ direction: "ltr" });
  },
};

const NOTES = `Bake for 20~25 min at 180~200 °C.[^1] **提示：**先把水烧开。

> [!TIP]
> Rest the dough overnight.

> [!WARNING]
> The tin is **hot**.

[^1]: With a fan oven, take off 20 °C.`;

export const FootnotesAndAlerts: Story = {
  args: answered("How long does it bake?", NOTES),
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(await canvas.findByRole("button", { name: "Footnote 1" }));
    await expect(canvas.getByRole("note")).toHaveFocus();
  },
};

const WIDE_TABLE = `| Town | Train | Time | Fare | Best for | Lunch | Crowds | Season | Verdict |
|---|---|---|--:|---|---|---|---|---|
| Sintra | From Rossio, twice an hour | 40 min | €2.40 | Palaces and wooded hills | Pastries near the old town | Heavy at weekends | Spring and autumn | Go on a weekday |
| Cascais | From Cais do Sodré | 35 min | €2.40 | Beaches and a coastal walk | Grilled fish by the harbour | Busy in August | Early summer | An easy half day |`;

export const WideTable: Story = {
  args: answered("Compare the day trips.", WIDE_TABLE),
  play: async ({ canvas }) => {
    const area = await canvas.findByRole("group", { name: "Table" });
    await expect(area.scrollWidth).toBeGreaterThan(area.clientWidth * 1.3);
  },
};

const elements: MarkdownElements = {
  // An app would render its router's link here.
  a: ({ href, children, ...props }) => (
    <a {...props} href={href} onClick={(event) => href?.startsWith("/") && event.preventDefault()}>
      {children}
    </a>
  ),
  codeBlock: ({ language, children }) => (
    <details open>
      <summary>Example in {language}</summary>
      {children}
    </details>
  ),
};

export const YourOwnElements: Story = {
  args: {
    ...answered(
      "Where are my invoices?",
      'They are on the [billing page](/billing), or in the API:\n\n```js\nawait fetch("/api/invoices");\n```',
    ),
    elements,
  },
  play: async ({ canvas }) => {
    await expect(await canvas.findByRole("link")).toHaveAttribute("href", "/billing");
    await expect(await canvas.findByText("await")).toHaveClass("hljs-keyword");
  },
};
