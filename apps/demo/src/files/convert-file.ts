/** Word and Excel files as text. Each library is downloaded when its first file is attached. */
export async function convertFile(file: File): Promise<string | undefined> {
  if (/\.docx$/i.test(file.name)) return readWord(file);
  return /\.xlsx$/i.test(file.name) ? readExcel(file) : undefined;
}

/** As HTML, which keeps headings, lists and tables. Pictures would be megabytes of base64. */
async function readWord(file: File): Promise<string> {
  const { default: mammoth } = await import("mammoth");
  const convertImage = mammoth.images.imgElement(async () => ({ src: "" }));
  const arrayBuffer = await file.arrayBuffer();
  return (await mammoth.convertToHtml({ arrayBuffer }, { convertImage })).value;
}

/** Each sheet under its name, with one JSON array for each row. */
async function readExcel(file: File): Promise<string> {
  const { default: readSheets } = await import("read-excel-file/universal");
  const sheets = await readSheets(file);
  return sheets
    .map(({ sheet, data }) => [`# ${sheet}`, ...data.map((row) => JSON.stringify(row))].join("\n"))
    .join("\n\n");
}
