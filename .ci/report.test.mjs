// The HTML report of testdata/split-cluster, opened from disk in headless Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const CASE = fileURLToPath(new URL("../testdata/split-cluster", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "bundlescope-"));
let browser, report, rootCause;

function analyze(input, name) {
  const output = join(folder, name);
  execFileSync(process.env.BUNDLESCOPE, ["analyze", input, "-o", output], { stdio: "pipe" });
  return output;
}

before(async () => {
  report = analyze(CASE, "report.html");
  [rootCause] = JSON.parse(readFileSync(analyze(CASE, "report.json"), "utf8")).findings;
  browser = await chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    // Chromium does not start as root with its sandbox.
    chromiumSandbox: process.getuid?.() !== 0,
    args: ["--disable-gpu", "--disable-quic"],
  });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/** Whatever `use` does, the page may ask for nothing but itself, and may report no error. */
async function withPage(file, options, use) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, ...options });
  const [url, requests, errors] = [pathToFileURL(file).href, [], []];
  page.setDefaultTimeout(15e3);
  page.on("request", (request) => requests.push(request.url()));
  page.on("pageerror", (error) => errors.push(error.message));
  // A request that the page's own policy blocks shows only here.
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.goto(url);
  await use(page);
  await page.close();
  assert.deepEqual({ requests, errors }, { requests: [url], errors: [] });
}

const onReport = (name, use, options = {}) => test(name, () => withPage(report, options, use));
const marks = (page) => page.locator("#lanes .event").count();
const column = (page, number) => page.locator(`#events li > :nth-child(${number})`).allTextContents();
const axis = (page) => page.locator(".axis span").allTextContents();

onReport("the verdict and fix are on the first screen without scripts", async (page) => {
  assert.equal(await page.locator("h1").innerText(), rootCause.title);
  const fix = page.locator(".verdict .fix");
  assert.match(await fix.innerText(), /juju remove-unit/);
  const { y, height } = await fix.boundingBox();
  assert.ok(y + height <= page.viewportSize().height);
  assert.ok(await page.locator(".snippet mark").first().isVisible());
  assert.ok(await page.locator("#timeline").isHidden());
}, { javaScriptEnabled: false });

onReport("the nodes' views of membership stand side by side", async (page) => {
  const grid = page.locator(".grid", { hasText: "etcd" });
  assert.match(await grid.locator("caption").innerText(), /the views differ/);
  const seen = await grid.locator("tr:has(td)").evaluateAll((rows) =>
    rows.map((row) => Array.from(row.querySelectorAll("td"), (cell) => Number(!cell.matches(".unseen"))).join("")));
  assert.deepEqual(seen.sort(), ["011", "011", "100"]);
});

onReport("dragging zooms to the events that it covers, and the button undoes it", async (page) => {
  await page.click("#reset");
  const lane = page.locator(".lane").first();
  await lane.scrollIntoViewIfNeeded();
  const { x, y, width } = await lane.boundingBox();
  const [all, from, to] = [await marks(page), 25, 50];
  const covered = await page.locator("#lanes .event").evaluateAll((events, [from, to]) => events.filter(({ style }) =>
    parseFloat(style.left) <= to && parseFloat(style.left) + parseFloat(style.width) >= from).length, [from, to]);
  assert.ok(covered > 0 && covered < all);
  await page.mouse.move(x + (width * from) / 100, y + 5);
  await page.mouse.down();
  await page.mouse.move(x + (width * to) / 100, y + 5, { steps: 3 });
  await page.mouse.up();
  assert.equal(await marks(page), covered);
  await page.click("#reset");
  assert.equal(await marks(page), all);
});

onReport("filters by node, kind and text narrow the lanes and the list", async (page) => {
  assert.deepEqual(await page.locator(".lane-name").allTextContents(), rootCause.nodes);
  await page.selectOption("#node", { label: rootCause.nodes[1] });
  assert.deepEqual(await page.locator(".lane-name").allTextContents(), [rootCause.nodes[1]]);
  assert.deepEqual(new Set(await column(page, 2)), new Set([rootCause.nodes[1]]));
  await page.selectOption("#node", "");

  await page.selectOption("#kind", "juju.leadership");
  assert.deepEqual(new Set((await column(page, 3)).map((kind) => kind.split(" ")[0])), new Set(["juju.leadership"]));
  await page.selectOption("#kind", "");

  await page.fill("#text", "UNIQUE cluster name");
  assert.equal(await marks(page), 2);
  await page.fill("#text", "no line says this");
  assert.equal(await marks(page), 0);
});

onReport("selecting a finding highlights its events and fades the rest", async (page) => {
  const [lit, all] = [page.locator("#lanes .event:not(.faded)"), await marks(page)];
  const own = await page.locator("#lanes .event.cause").count();
  assert.ok(own > 0 && own < all);
  await page.click(".box.root-cause");
  assert.equal(await page.inputValue("#finding"), rootCause.id);
  assert.equal(await lit.count(), own);
  assert.equal(await lit.and(page.locator(".cause")).count(), own);
  await page.selectOption("#finding", "");
  assert.equal(await lit.count(), all);
  await page.click(".span.root-cause");
  assert.equal(await lit.count(), own);
});

onReport("selecting an event shows the line that it cites", async (page) => {
  const cited = new Set();
  for (const target of [page.locator("#lanes .event.cause").first(), page.locator("#events li").first()]) {
    await target.click();
    const citation = await page.locator("#selected figcaption").textContent();
    const [, path, line] = citation.match(/^(.*):(\d+)$/);
    assert.equal(await page.locator("#selected div").textContent(), readFileSync(path, "utf8").split("\n")[line - 1]);
    cited.add(citation);
  }
  assert.equal(cited.size, 2);
});

onReport("the keyboard reaches the timeline, steps through events and zooms", async (page) => {
  const chosen = () => page.locator("#events li").evaluateAll((items) => items.findIndex((item) => item.matches(".chosen")));
  await page.focus("#reset");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  const [start, whole] = [await chosen(), await axis(page)];
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await chosen(), start + 1);
  await page.keyboard.press("+");
  const near = await marks(page);
  assert.notDeepEqual(await axis(page), whole);
  await page.keyboard.press("-");
  assert.ok(await marks(page) > near);
  await page.keyboard.press("0");
  assert.deepEqual(await axis(page), whole);
});

onReport("the page follows a dark colour scheme", async (page) => {
  const red = () => page.locator("body").evaluate((body) => Number(getComputedStyle(body).backgroundColor.match(/\d+/)));
  assert.ok(await red() > 200);
  await page.emulateMedia({ colorScheme: "dark" });
  assert.ok(await red() < 50);
});

onReport("the page is no wider than a phone", async (page) => {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
}, { viewport: { width: 390, height: 800 } });

test("markup in a log line stays text", async () => {
  const [log, markup] = [join(folder, "syslog"), "</script><img src=x onerror=alert(1)>"];
  writeFileSync(log, `2026-03-12T09:00:01+00:00 alpha etcd[811]: ${markup}: no space left on device\n`);
  await withPage(analyze(log, "markup.html"), {}, async (page) => {
    await page.click("#events li");
    assert.ok((await page.locator("#selected div").textContent()).includes(markup));
    assert.equal(await page.locator("img").count(), 0);
  });
});
