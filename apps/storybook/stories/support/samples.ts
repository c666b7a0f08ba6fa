import type { InitialMessage } from "compacting-chat";

export function turns(...pairs: [question: string, answer: string][]): InitialMessage[] {
  return pairs.flatMap(([question, answer]) => [
    { role: "user", content: question },
    { role: "assistant", content: answer },
  ]);
}

export function longChat(messages: number): InitialMessage[] {
  const detail = "Leave early, take the tram up the hill and walk back down through the old town. ";
  return turns(
    ...Array.from({ length: messages / 2 }, (_, index): [string, string] => [
      `What is the plan for day ${index + 1}?`,
      `**Day ${index + 1}.** ${detail.repeat(1 + (index % 5))}`,
    ]),
  );
}

export const TRIP = turns(
  [
    "We have four days in Lisbon in May. Where should we stay?",
    "Stay in **Príncipe Real**. It is quiet at night, a short walk from Chiado and Bairro Alto, and it has the best choice of small restaurants. Alfama is prettier, but its stairs are hard work with luggage, and Baixa is handy for the metro but empties out after dinner.",
  ],
  [
    "One of us is vegetarian, and the budget is €900.",
    "That works. Plan on about €480 for three nights, €280 for food and €60 for transport, which leaves €80 for tickets. Traditional taverns lean on fish and pork, so I will pick places with a proper vegetarian menu, and markets where each of you can order from a different stall.",
  ],
);

export const SUMMARY = `- **Trip:** four days in Lisbon in May, staying in Príncipe Real.
- **Needs:** one vegetarian; a budget of €900.`;

export const MARKDOWN = `## Splitting the budget

Lodging is the **largest share**, so book it first. Prices are for two people.

| Item | Per day | Total |
| --- | ---: | ---: |
| Guest house | €160 | €480 |
| Food | €70 | €280 |
| Transport | €15 | €60 |

To track what is left, call \`remaining\` after each purchase:

\`\`\`ts
// What is left of the budget, in euros
export function remaining(spent: number[], budget = 900): string {
  const total = spent.reduce((sum, price) => sum + price, 0);
  return total > budget ? "Over budget" : \`€\${budget - total} left\`;
}
\`\`\`
`;

export const TYPOGRAPHY = `# Before you go

A paragraph with **bold**, _italic_, ~~struck~~ and \`inline code\`, and [a link](https://example.com).

### Packing

- [x] Shoes with a good grip
- [ ] A light jacket

1. Buy a travel card
   - at the airport, or
   - at any metro station
2. Load it for the day

> The pavements are polished stone, and slippery in the rain.

---

Have a good trip.`;

export async function picture(): Promise<File> {
  const canvas = new OffscreenCanvas(480, 320);
  const pen = canvas.getContext("2d")!;
  const sky = pen.createLinearGradient(0, 0, 0, 220);
  sky.addColorStop(0, "#6d7fe8");
  sky.addColorStop(1, "#ffc48c");
  pen.fillStyle = sky;
  pen.fillRect(0, 0, 480, 320);
  pen.fillStyle = "#fff3d6";
  pen.arc(300, 205, 46, 0, 2 * Math.PI);
  pen.fill();
  pen.fillStyle = "#34508f";
  pen.fillRect(0, 220, 480, 100);
  return new File([await canvas.convertToBlob()], "sunset.png", { type: "image/png" });
}

export function notes(): File {
  return new File(["Arrive on Thursday at 11:40."], "itinerary.txt", { type: "text/plain" });
}
