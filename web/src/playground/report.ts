import { byId, make } from "../dom";
import type { Problem } from "../engine";

const mostListed = 200;

/** The list under the editor. */
export class Report {
  private readonly summary = byId("summary", HTMLElement);
  private readonly list = byId("problems", HTMLUListElement);

  constructor(private readonly goTo: (problem: Problem) => void) {}

  show(summary: string, problems: Problem[]): void {
    this.list.replaceChildren();
    this.add(summary, problems);
  }

  add(summary: string, problems: Problem[]): void {
    this.summary.textContent = summary;
    for (const problem of problems.slice(0, mostListed - this.list.childElementCount)) {
      const [headline = ""] = problem.text.split("\n");
      const button = make("button", { className: problem.severity, title: problem.text }, headline);
      button.onclick = () => this.goTo(problem);
      this.list.append(make("li", {}, button));
    }
  }
}
