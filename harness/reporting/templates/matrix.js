// The op × target heat map, and what lies behind one square.
function overview(state) {
  const targets = targetsIn(state);
  const ops = Object.keys(data.squares).filter((op) => matches(state, op));
  const backends = Map.groupBy(targets, ({ name }) => backendOf(name));
  const version = (name) => Object.values(data.runs.flatMap((run) => run.backends).find((b) => b.name === name).versions);
  const link = (op, target) => square(data.squares[op][target]?.counts, address({ view: "square", op, target }), `${op} on ${target}: `);
  const totals = KINDS.map((_, at) => sum(targets.map(({ counts }) => counts[at])));
  const found = data.findings.filter((finding) => targets.some(({ name }) => finding.targets.includes(name)));
  const fresh = found.filter((finding) => !finding.known).length;
  const legend = { pass: "all pass", differs: "some differ, as documented", failing: "some fail", unsupported: "unsupported" };
  return [
    h("h1", null, "Compatibility report"),
    h("p", null, `${number(totals[0] + totals[1] + totals[3])} cells judged: ${number(totals[0])} pass, ${number(totals[1])} differ and ${number(totals[3])} fail, in `,
      h("a", { href: address({ ...state, view: "findings" }) }, counted(found.length, "finding")),
      ` (${number(fresh)} new). Another ${number(totals[2])} are unsupported.`),
    h("div", { class: "row legend" },
      Object.entries(legend).map(([kind, text]) => h("span", null, h("span", { class: `square ${kind}` }, h("b", null, SIGNS[kind])), text)),
      h("span", { class: "soft" }, "Scores are pass/judged. The bar adds the unsupported share, dotted.", targets.some((t) => t.covered) && " * runs a cover of the cells.")),
    !ops.length ? h("p", null, "No op has that name. ", h("a", { href: address({ ...state, view: "findings" }) }, "Search the findings")) :
    scrolling(h("table", { class: "matrix", keydown: moveFocus, style: `max-width:${12 + 9 * targets.length}em` },
      h("thead", null,
        h("tr", null, h("td"), [...backends].map(([name, mine]) =>
          h("th", { scope: "colgroup", colspan: mine.length }, name, " ", version(name).length > 2 && !name.includes("@") && h("small", null, version(name)[0])))),
        h("tr", null, h("td"), targets.map(({ name, covered }) => h("th", { scope: "col" }, modeOf(name).replaceAll("_", "_​"), covered && "*")))),
      h("tbody", null, ops.map((op) => h("tr", null, h("th", { scope: "row" }, op), targets.map(({ name }) => h("td", null, link(op, name)))))))),
  ];
}

function moveFocus(event) {
  const step = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[event.key];
  let cell = event.target.closest("td");
  while (step && cell) {
    cell = event.currentTarget.rows[cell.parentElement.rowIndex + step[0]]?.cells[cell.cellIndex + step[1]];
    if (cell?.querySelector("a")) {
      event.preventDefault();
      return cell.querySelector("a").focus();
    }
  }
}

function squareView({ op, target }) {
  const one = data.squares[op]?.[target];
  if (!one) return nothing("square");
  const variants = ["functional", "inplace", "out"].filter((v) => Object.values(one.dtypes).some((row) => row[v]));
  const found = data.findings.filter((finding) => finding.op === op && finding.targets.includes(target));
  const heading = (text) => h("th", { scope: "row" }, text);
  const derivative = { false: "none", true: "gradient of all", forward: "forward mode", second: "second order" };
  const dtypes = Object.entries(one.dtypes).sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
  return [
    h("h1", null, `${op} on ${target}`),
    h("div", { class: "row" }, Object.entries(one.verdicts).map(([verdict, count]) => h("span", null, tag(verdict), ` ${number(count)}`))),
    data.targets.find(({ name }) => name === target).covered && h("p", { class: "soft" }, "This mode is costly, so it runs a cover of the op's cells."),
    found.length > 0 && [h("h2", null, "Findings"), findingTable(found)],
    h("div", { class: "columns" },
      h("section", null, h("h2", null, "Dtypes and variants"),
        table(null, ["", ...variants], dtypes.map(([dtype, row]) => [heading(dtype), variants.map((v) => h("td", null, square(row[v])))]))),
      h("section", null, h("h2", null, "Derivatives"),
        table(null, [], Object.entries(one.gradients).map(([grad, counts]) => [heading(derivative[grad] ?? `gradient of ${grad}`), h("td", null, square(counts))]))),
      h("section", { style: "flex: 1 1 24em" }, h("h2", null, "The call"), calls(target, op))),
    one.gaps.length > 0 && [h("h2", null, "Documented differences and gaps"),
      table("list", [], one.gaps.map(([verdict, reason, cite, count]) => [
        h("td", { class: "tight" }, tag(verdict)), h("td", null, reason, cite && h("div", null, h("small", null, cite))), h("td", { class: "number" }, number(count))]))],
    h("h2", null, "Features"),
    h("div", { class: "features" }, Object.entries(one.features).map(([name, counts]) => h("div", null, name, square(counts)))),
  ];
}

const calls = (target, op) => h("pre", { class: "wrapped" }, (data.ports.calls[target][op] ?? ["no API"]).join("\n\n"));

function runsView() {
  const pairs = (object) => Object.entries(object).filter(([, value]) => value !== "").map(([key, value]) => `${key} ${value}`).join(", ");
  return [h("h1", null, "Runs"), data.runs.map((run) => [
    h("h2", null, h("code", null, run.command)),
    h("p", null, pairs({ started: run.started, seed: run.seed, tier: run.tier, shard: run.shard?.join("/") ?? "", opconform: run.opconform, on: run.platform })),
    table("list", ["Backend", "Versions", "Device and options"], run.backends.map((backend) =>
      [backend.name, pairs(backend.versions), pairs(backend.settings)].map((text) => h("td", null, text)))),
  ])];
}
