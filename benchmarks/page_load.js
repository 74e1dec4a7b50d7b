// node page_load.js PORT VISITORS PAGE FILE...: first visits, all at once, as browsers make them.
import { Agent, get } from "node:http";

const [port, visitors, page, ...files] = process.argv.slice(2);

function download(agent, path) {
  const options = { host: "127.0.0.1", port, path, agent, headers: { "Accept-Encoding": "gzip" } };
  return new Promise((resolve, reject) => {
    get(options, (answer) => {
      if (answer.statusCode !== 200) reject(new Error(`${path}: ${answer.statusCode}`));
      answer.on("end", resolve).resume();
    }).on("error", reject);
  });
}

async function visit() {
  const agent = new Agent({ keepAlive: true, maxSockets: 6 });
  await download(agent, page);
  await Promise.all(files.map((file) => download(agent, file)));
  agent.destroy();
}

await Promise.all(Array.from({ length: Number(visitors) }, visit));
