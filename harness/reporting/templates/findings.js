// The list of findings, and the evidence for one.
const PAGE = 200;
const modes = ({ targets }) => `${backendOf(targets[0])}:${targets.map(modeOf).join(", ")}`;
const share = ({ cells, neighbours }) => `${number(cells)} of ${number(cells + neighbours)}`;
const novelty = ({ known }) => h("span", { class: known ? "tag" : "tag new" }, known ? "known" : "new");
const capital = (text) => text[0].toUpperCase() + text.slice(1);
const findingLink = (at, text) => (data.findings[at] ? h("a", { href: address({ view: "finding", n: at + 1 }) }, text) : text);

function findingTable(findings) {
  return table("list findings", ["Verdict", "Op and target", "What happens", "Cells", ""], findings.map((finding) => [
    h("td", { class: "tight" }, tag(finding.verdict)),
    h("td", { style: "min-width: 11em" }, h("b", null, finding.op), h("div", null, h("small", null, modes(finding)))),
    h("td", null, findingLink(data.findings.indexOf(finding), capital(finding.statement)), finding.intermittent && h("small", null, " (intermittent)")),
    h("td", { class: "number" }, share(finding)),
    h("td", { class: "tight" }, finding.evidence && novelty(finding)),
  ]));
}

function findingsView(state) {
  const found = data.findings.filter((f) =>
    (!state.backend || backendOf(f.targets[0]) === state.backend) && (!state.op || f.op === state.op) &&
    (!state.verdict || f.verdict === state.verdict) && (!state.baseline || f.known === (state.baseline === "known")) &&
    matches(state, f.op, f.targets, f.verdict, f.statement, f.where, f.message));
  const shown = state.all ? found : found.slice(0, PAGE);
  return [
    h("h1", null, counted(found.length, "finding")),
    h("p", { class: "soft" }, "Failing cells, grouped by cause. Silently wrong comes before loud. A known finding is in the run's baseline."),
    h("div", { class: "row" },
      chooser(state, "op", "Op", ["", ...Object.keys(data.squares)]),
      chooser(state, "verdict", "Verdict", ["", ...new Set(data.findings.map((f) => f.verdict))]),
      chooser(state, "baseline", "Baseline", ["", "new", "known"])),
    found.length ? findingTable(shown) : nothing("finding"),
    shown.length < found.length && h("p", null, h("a", { href: address({ ...state, all: 1 }) }, `Show all ${number(found.length)}`)),
  ];
}

function tensor({ name, dtype, shape, start, values, wrong }, title = name) {
  const size = shape.reduce((a, b) => a * b, 1);
  const width = start || shape.length < 2 || shape.at(-1) > 12 ? 12 : shape.at(-1);
  const cells = values.map((value, at) => h("td", null, wrong.includes(at) ? h("mark", null, value) : value));
  const rows = Array.from({ length: Math.ceil(cells.length / width) || 0 }, (_, row) => h("tr", null, cells.slice(row * width, (row + 1) * width)));
  return h("section", null, h("h3", null, title, " ", h("small", null, `${dtype}[${shape.join(", ")}]`)),
    size ? scrolling(h("table", { class: "tensor" }, rows)) : h("small", null, "empty"),
    values.length < size && h("small", null, `elements ${number(start)} to ${number(start + values.length - 1)} of ${number(size)}`));
}

function findingView({ n }) {
  const finding = data.findings[n - 1];
  if (!finding) return nothing("finding");
  const { op, evidence } = finding;
  const said = (title, text) => h("section", null, h("h3", null, title), h("pre", { class: "wrapped" }, text));
  return [
    h("h1", null, `${op}: ${finding.statement}`),
    h("div", { class: "row" }, tag(finding.verdict), novelty(finding),
      finding.targets.map((target) => h("a", { href: address({ view: "square", op, target }) }, target)),
      h("span", null, [`${share(finding)} such cells`, finding.everyDtype && "every dtype", finding.intermittent && "intermittent"].filter(Boolean).join("; "))),
    h("p", null, "Condition: ", h("code", null, `--where '${finding.where}'`)),
    h("p", null, "One of its cells: ", h("code", null, finding.example)),
    evidence.inputs.length ? [
      h("h2", null, "Minimal input ", evidence.axes !== "default" && h("code", null, evidence.axes)),
      h("div", { class: "columns" }, evidence.inputs.map((input) => tensor(input))),
      h("h2", null, evidence.actual ? capital(evidence.actual.name) : "Outcome"),
      h("div", { class: "columns" },
        evidence.expected ? tensor(evidence.expected, "Expected") : said("Expected", "an error"),
        evidence.actual ? tensor(evidence.actual, "Actual") : said("Actual", evidence.message)),
    ] : [h("h2", null, "Outcome"), h("pre", { class: "wrapped" }, finding.message)],
    evidence.script ? copyable("Repro script", evidence.script, "script") : h("p", { class: "soft" }, `No script: ${evidence.note}.`),
    evidence.case && copyable("As a case file", evidence.case, "case"),
  ];
}
