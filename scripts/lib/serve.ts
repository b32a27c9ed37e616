// Serves dist/, on another port if the usual one is taken and none was asked for.

import { serve } from "./server.ts";

const { PORT, BASE } = process.env;
const { url } = await serve("dist", Number(PORT ?? 8080), BASE).catch((error: Error) => {
  if (PORT === undefined) return serve("dist", 0, BASE);
  console.error(`wattstack: cannot serve on port ${PORT}: ${error.message}`);
  process.exit(1);
});
console.log(`Wattstack is running at ${url} (Ctrl-C stops it)`);
