import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, type Locator, type Page } from 'playwright-core';
import type { Language } from '../../src/language/phrase.js';
import type { Upload } from '../../src/sandbox/world/model.js';
import { patienceMs } from './until.js';

export const browserWanted = process.env.TURNPOST_TEST_BROWSER === '1';

/** A string is the whole label. */
type Label = string | RegExp;

/** Text to type, the name of a choice or a person, a suggestion to pick, or a file. */
type OptionValue = string | number | { suggestion: Label; typed?: string } | Upload;

interface PageOptions {
  language?: Language;
  width?: number;
  /** False for a bot that defers an update and never makes it. */
  awaitsUpdates?: boolean;
}

export function launchBrowser(): Promise<Browser> {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const executablePath = ['chromium', 'chromium-browser']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  if (!executablePath) throw new Error('The browser tests need chromium on PATH.');
  const quiet = ['gpu', 'quic', 'background-networking', 'component-update', 'sync'];
  return chromium.launch({
    executablePath,
    args: ['--no-first-run', ...quiet.map((one) => `--disable-${one}`)],
  });
}

/** Opens the sandbox's page in a new browser profile, at a phone's width unless another is given. */
export async function openPage(
  browser: Browser,
  pageUrl: string,
  { language = 'en', width = 400, awaitsUpdates = true }: PageOptions = {},
): Promise<SandboxPage> {
  const page = await browser.newPage({
    viewport: { width, height: 800 },
    locale: language,
    timezoneId: 'UTC',
  });
  page.setDefaultTimeout(patienceMs);
  const driver = new SandboxPage(page, awaitsUpdates);
  await page.goto(pageUrl);
  await page.locator('#people button').first().waitFor();
  return driver;
}

/** Uses the page as a person would. Each step waits for the bot's answer, even a deferred one. */
export class SandboxPage {
  /** The errors of the page's own scripts, and whatever its content security policy stopped. */
  readonly errors: string[] = [];

  constructor(
    readonly page: Page,
    private readonly awaitsUpdates = true,
  ) {
    page.on('pageerror', (error) => this.errors.push(String(error)));
    page.on('console', (line) => {
      if (/Content Security Policy|Trusted/.test(line.text())) this.errors.push(line.text());
    });
  }

  get sheet(): Locator {
    return this.page.locator('#sheet[open]');
  }

  get draft(): Locator {
    return this.page.locator('#draft');
  }

  /** The refusal on show, if there is one. */
  async problem(): Promise<string> {
    return (await this.page.getByRole('alert').allInnerTexts()).join('');
  }

  personTab(name: string): Locator {
    return this.page.locator('#people button').filter({ hasText: name });
  }

  /** By a part of its name, or the first of a kind: of threads, that is the newest. */
  placeTab(place: Label | { kind: 'text' | 'dm' | 'thread' | 'private' | 'post' }): Locator {
    const tabs = this.page.locator('#places button');
    if (typeof place === 'string' || place instanceof RegExp) return tabs.filter({ hasText: place }).first();
    return tabs.and(this.page.locator(`[data-kind=${place.kind}]`)).first();
  }

  /** The newest message that holds `text`, or the newest of all. */
  message(text?: Label): Locator {
    return this.page.locator('article').filter({ hasText: text }).last();
  }

  /** The text of the newest message that holds `text`, as soon as there is one. */
  read(text?: Label): Promise<string> {
    return this.message(text).innerText();
  }

  /** Whether all of something in the history is in view, without scrolling. */
  async isOnScreen(target: Locator): Promise<boolean> {
    const [box, room] = await Promise.all([target.boundingBox(), this.page.locator('main').boundingBox()]);
    return box.y >= room.y && box.y + box.height <= room.y + room.height;
  }

  be(name: string): Promise<void> {
    return this.tap(this.personTab(name));
  }

  go(place: Parameters<SandboxPage['placeTab']>[0]): Promise<void> {
    return this.tap(this.placeTab(place));
  }

  /** Starts a private thread, which takes one into it. */
  async startPrivateThread(name: string): Promise<void> {
    await this.tap(this.page.locator('#places .add'));
    await this.submit(name);
  }

  speak(language: Language): Promise<void> {
    return this.tap(this.page.locator(`#languages [lang=${language}]`));
  }

  /** Types a message, or a whole command such as `/game new game:race`, and sends it. */
  async type(text: string): Promise<void> {
    await this.draft.fill(text);
    await this.draft.press('Enter');
    await this.settle();
  }

  /** Picks a command from the list, fills in its options by their default names, and runs it. */
  async command(name: string, options: Record<string, OptionValue> = {}): Promise<void> {
    await this.draft.fill(`/${name}`);
    await this.tap(this.page.locator(`#picker [data-command="${name}"]`));
    const isAsking = await this.sheet.getByRole('heading', { name: `/${name}`, exact: true }).isVisible();
    for (const [option, value] of Object.entries(options)) await this.fillOption(option, value);
    if (isAsking) await this.submit();
  }

  /** Presses the newest button with this label. */
  press(label: Label): Promise<void> {
    return this.tap(this.page.locator('main').getByRole('button', { name: label, exact: true }).last());
  }

  /** Opens the newest select that shows `placeholder`, and picks one option, or ticks several. */
  async choose(placeholder: Label, labels: Label | Label[]): Promise<void> {
    await this.tap(this.page.locator('main .select').filter({ hasText: placeholder }).last());
    const takesSeveral = (await this.sheet.locator('form').count()) > 0;
    for (const label of [labels].flat())
      await this.tap(this.sheet.locator('.option').getByText(label, { exact: true }));
    if (takesSeveral) await this.submit();
  }

  /** Sends the open form, with `text` in its first field if that is given. */
  async submit(text?: string): Promise<void> {
    if (text !== undefined) await this.sheet.getByRole('textbox').first().fill(text);
    await this.tap(this.sheet.locator('.end button'));
  }

  /** Changes the newest of one's own messages that holds `old`. */
  async edit(old: Label, text: string): Promise<void> {
    const own = this.page.locator('article').filter({ hasText: old }).locator('.edit');
    await this.tap(own.last());
    await this.submit(text);
  }

  async tap(target: Locator): Promise<void> {
    await target.click();
    await this.settle();
  }

  async settle(): Promise<void> {
    const updated = this.awaitsUpdates ? ':not([data-updating])' : '';
    await this.page.locator(`body[aria-busy=false]${updated}:not(:has(.thinking))`).waitFor();
  }

  /** A PNG of the screen, once its pictures have loaded. */
  async screenshot(): Promise<Buffer> {
    await this.page
      .locator('img')
      .evaluateAll((images) => Promise.all(images.map((image) => image.decode())));
    return this.page.screenshot();
  }

  close(): Promise<void> {
    return this.page.close();
  }

  private async fillOption(name: string, value: OptionValue): Promise<void> {
    const offer = this.sheet.locator(`[data-option="${name}"]`);
    if (await offer.isVisible()) await offer.click();
    const field = this.sheet.locator(`[name="${name}"]`);
    if (typeof value !== 'object') {
      const isList = await field.evaluate((node) => node.tagName === 'SELECT');
      await (isList ? field.selectOption({ label: String(value) }) : field.fill(String(value)));
    } else if ('bytes' in value) {
      await field.setInputFiles({ name: value.filename, mimeType: 'text/plain', buffer: value.bytes });
    } else {
      await field.fill(value.typed ?? '');
      await this.tap(
        this.sheet.locator('.suggestions').getByRole('button', { name: value.suggestion, exact: true }),
      );
    }
  }
}
