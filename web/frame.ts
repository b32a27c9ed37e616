// For a page that holds Wattstack iframes: gives each the height that it asks for.

addEventListener("message", ({ data, source }) => {
  if (data?.type !== "wattstack-height" || !(data.height > 0)) return;
  for (const frame of document.querySelectorAll("iframe")) {
    if (frame.contentWindow !== source) continue;
    frame.style.border = "0";
    frame.style.height = `${Math.min(data.height, 20_000)}px`;
  }
});
