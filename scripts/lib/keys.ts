// The manual's table of scenario keys, from `wattstack schema`.

import { wattstack } from "./tools.ts";

interface Property {
  description: string;
  default?: number | string;
  enum?: string[];
  minimum?: number;
  maximum?: number;
}

export function keysPage(): string {
  const sections: Record<string, { properties?: Record<string, Property> }> = JSON.parse(
    wattstack("schema"),
  ).properties;
  const lines = [
    "# Scenario keys",
    "",
    "`scripts/docs` writes this page from the parameters' declarations. A key's ending gives its unit, and shares are",
    "fractions of one. A key with no default follows other settings until it is set.",
  ];
  for (const [section, { properties }] of Object.entries(sections)) {
    if (!properties) continue;
    lines.push("", `## ${section}`, "", "| Key | Default | Valid | Meaning |", "|---|---|---|---|");
    for (const [key, property] of Object.entries(properties)) {
      const valid = property.enum?.join(", ") ?? `${property.minimum} to ${property.maximum}`;
      lines.push(`| \`${key}\` | ${property.default ?? ""} | ${valid} | ${property.description} |`);
    }
  }
  return `${lines.join("\n")}\n`;
}
