// Calls the program when it is due, and at no other time.
import { explain } from "./elements";
import type { Page } from "./war";
import { tr } from "./words";

const frameTime = 17;

export class Loop {
  private page: Page | undefined;
  private frame = 0;
  private timer = 0;
  private working = false;
  afterStep: (page: Page) => void = () => undefined;
  // Unlike a timer, a message has no least delay.
  private readonly turns = new MessageChannel();

  constructor() {
    this.turns.port1.onmessage = () => {
      this.working = false;
      this.tell((page) => { page.work(); });
    };
  }

  run(page: Page): void {
    this.page = page;
    this.act(() => undefined);
  }

  /** Does something with the program, which gets its next step when that is due. */
  tell<Result>(action: (page: Page) => Result): Result | undefined {
    if (!this.page) return undefined;
    try {
      const result = action(this.page);
      this.plan(this.page);
      return result;
    } catch (error) {
      this.page = undefined;
      explain(tr("War has stopped. Reload the page to carry on from where it last saved."));
      throw error;
    }
  }

  /** With a step at once, since a browser allows a picker or full screen only straight after a press. */
  act<Result>(action: (page: Page) => Result): Result | undefined {
    return this.tell((page) => {
      const result = action(page);
      page.step();
      this.afterStep(page);
      return result;
    });
  }

  private plan(page: Page): void {
    const step = (): void => { this.act(() => undefined); };
    const delay = page.timeToStep();
    clearTimeout(this.timer);
    if (delay <= frameTime && !document.hidden) {
      this.frame ||= requestAnimationFrame(() => {
        this.frame = 0;
        step();
      });
    } else if (delay !== Infinity) {
      this.timer = setTimeout(step, document.hidden ? delay : delay - frameTime / 2);
    }
    if (page.hasWork() && !this.working) {
      this.working = true;
      this.turns.port2.postMessage(null);
    }
  }
}
