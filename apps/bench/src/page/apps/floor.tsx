import { type ReactElement, useMemo, useState } from "react";
import { List, Row, toolPreview } from "../markup.tsx";
import { type AppProps, useControls } from "../turn.ts";

/** No chat library. React draws the history; the reply is written straight into the DOM. */
export function App({ history }: AppProps): ReactElement {
  const [isBusy, setBusy] = useState(false);
  useControls((text) => {
    setBusy(true);
    void reply(text).then(() => setBusy(false));
  }, isBusy);
  return useMemo(
    () => (
      <List>
        {history.map(({ id, text }) => (
          <Row key={id}>{text}</Row>
        ))}
      </List>
    ),
    [history],
  );
}

async function reply(question: string): Promise<void> {
  addRow().data = question;
  const response = await fetch("/api/floor", { method: "POST", body: JSON.stringify(question) });
  const row = addRow();
  const decoder = new TextDecoder();
  let text = "";
  for await (const chunk of response.body!) {
    text += decoder.decode(chunk, { stream: true });
    row.data = text.startsWith("{") ? toolPreview({ content: text }) : text;
  }
  if (text.startsWith("{")) row.data = toolPreview(JSON.parse(text));
}

function addRow(): Text {
  const row = Object.assign(document.createElement("article"), { className: "row" });
  return document.querySelector("[role=log]")!.appendChild(row).appendChild(new Text());
}
