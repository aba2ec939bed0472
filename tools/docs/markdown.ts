export function table(head: string[], rows: (string | number | undefined)[][]): string {
  const line = (cells: (typeof rows)[0]): string =>
    `| ${cells.map((cell) => String(cell ?? "").replaceAll("|", "\\|")).join(" | ")} |`;
  return [head, head.map(() => "---"), ...rows].map(line).join("\n");
}

/** Replaces what stands between `<!-- generated: name -->` and `<!-- end -->`, for each name. */
export function fillBlocks(page: string, blocks: Record<string, () => string>): string {
  return page.replace(
    /(<!-- generated: ([\w-]+) -->)[^]*?(<!-- end -->)/g,
    (_, open, name, close) => `${open}\n\n${blocks[name]()}\n\n${close}`,
  );
}
