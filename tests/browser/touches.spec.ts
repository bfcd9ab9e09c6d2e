import { expect, test } from "./fixtures.ts";
import { cell, openMatch, stored } from "./play.ts";

test.use({ hasTouch: true });

/** Fingers that land and lift one by one, which Playwright's own tap cannot do. */
async function fingersOn(page) {
  const devTools = await page.context().newCDPSession(page);
  const send = (type, point) =>
    devTools.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
  const centreOf = async (element, id) => {
    const { x, y, width, height } = await element.boundingBox();
    return { id, x: x + width / 2, y: y + height / 2 };
  };
  return {
    land: async (element, id = 0) => send("touchStart", await centreOf(element, id)),
    slide: async (element, id = 0) => send("touchMove", await centreOf(element, id)),
    lift: async (element, id = 0) => send("touchEnd", await centreOf(element, id)),
  };
}

const digit = (page, name) => page.locator(".keypad-digits").getByRole("button", { name });

test("each tap counts once, and so does each of two thumbs that overlap", async ({ page }) => {
  await openMatch(page, { game: "baseball", options: { digits: 4 } });
  const { land, lift } = await fingersOn(page);
  await digit(page, "1").tap();
  await land(digit(page, "2"), 0);
  await land(digit(page, "8"), 1);
  await lift(digit(page, "2"), 0);
  await lift(digit(page, "8"), 1);
  await digit(page, "4").tap();
  await expect(page.getByRole("textbox")).toHaveValue("1284");

  await page.locator(".keypad [type=submit]").tap();
  await expect
    .poll(async () => (await stored(page)).view.history)
    .toMatchObject([{ guess: "1284" }]);
});

test("a touch shows as it lands, and sliding off takes it back", async ({ page }) => {
  await openMatch(page, { game: "tictactoe", mode: "local", options: { turnSeconds: 60 } });
  const { land, slide, lift } = await fingersOn(page);
  const colour = () => cell(page, 0).evaluate((it) => getComputedStyle(it).backgroundColor);
  const atRest = await colour();
  await land(cell(page, 0));
  await expect.poll(colour).not.toBe(atRest);
  await slide(cell(page, 1));
  await lift(cell(page, 1));
  await expect.poll(colour).toBe(atRest);

  await cell(page, 4).tap();
  await expect.poll(async () => (await stored(page)).view.step).toBe(1);
  expect((await stored(page)).view.numbers[4]).toBe(1);
});

test("sliding across the board does not swipe back out of the game", async ({ page }) => {
  await openMatch(page, { game: "tictactoe", mode: "local", options: { turnSeconds: 60 } });
  const { land, slide, lift } = await fingersOn(page);
  const address = page.url();
  // The browser takes only about every other slide for a swipe.
  for (let slides = 0; slides < 10; slides++) {
    await land(cell(page, 0));
    for (const index of [1, 2]) await slide(cell(page, index));
    await lift(cell(page, 2));
    expect(page.url()).toBe(address);
  }
  expect((await stored(page)).view.step).toBe(0);
});
