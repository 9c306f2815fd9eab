// The views that set targets or runs side by side: semantics, porting and the diff.
function semanticsView(state) {
  const topic = data.topics.includes(state.topic) ? state.topic : data.topics[0];
  // With every backend shown, each is represented by its first mode, which is the one that runs most cells.
  const all = targetsIn(state).map(({ name }) => name);
  const targets = state.backend ? all : [...Map.groupBy(all, backendOf).values()].map(([first]) => first);
  const seen = (op, target) => data.squares[op][target]?.semantics[topic];
  const ops = Object.keys(data.squares).filter((op) => matches(state, op) && targets.some((target) => seen(op, target)));
  const lacks = (op, target) => Object.keys(data.squares[op][target]?.verdicts ?? {}).join() === "unsupported";
  const behaviour = ([verdict, words, count]) =>
    h("div", { class: kindOf(verdict) }, h("b", null, SIGNS[kindOf(verdict)]), " ", h("span", { class: verdict === "unsupported" && "soft" }, words), " ", h("small", null, number(count)));
  return [
    h("h1", null, "Semantics, as measured"),
    h("p", { class: "soft" }, "What plain functional calls did, and in how many cells. Choose a backend above to see all its modes."),
    h("div", { class: "row" }, chooser(state, "topic", "Input", data.topics, topic)),
    !ops.length ? nothing("op") : table("list behaviours", ["", ...targets], ops.map((op) => [h("th", { scope: "row" }, op),
      targets.map((target) => h("td", null, seen(op, target)?.map(behaviour) ?? h("span", { class: "soft" }, lacks(op, target) ? `${SIGNS.unsupported} unsupported` : "not run")))])),
  ];
}

function portView(state) {
  const names = data.targets.map(({ name }) => name);
  const from = names.includes(state.from) ? state.from : names[0];
  const to = names.includes(state.to) ? state.to : names.find((name) => backendOf(name) !== backendOf(from)) ?? names.at(-1);
  const ops = Object.entries(data.ports.moves[from]?.[to] ?? {}).filter(([op]) => matches(state, op));
  function port([op, moves]) {
    const rows = moves.map(([at, count]) => [...data.ports.outcomes[at], count]);
    const counts = KINDS.map((kind) => sum(rows.filter(([verdict]) => kindOf(verdict) === kind).map((row) => row[3])));
    return h("details", { open: ops.length <= 3 }, h("summary", null, square(counts), h("b", null, op), rows[0][0] !== "pass" && h("small", null, ` ${rows[0][1]}`)),
      h("div", { class: "columns halves" }, [from, to].map((target) => h("section", null, h("small", null, target), calls(target, op)))),
      table("list", [], rows.map(([verdict, words, finding, count]) =>
        [h("td", { class: "tight" }, tag(verdict)), h("td", null, findingLink(finding, words)), h("td", { class: "number" }, number(count))])));
  }
  return [
    h("h1", null, "Porting"),
    h("p", { class: "soft" }, "The cells that pass on the first target, and what they do on the second. Open an op for the calls and the changes."),
    h("div", { class: "row" }, chooser({ ...state, to }, "from", "From", names, from), chooser({ ...state, from }, "to", "To", names, to)),
    ops.length ? ops.map(port) : h("p", null, `No cell that passes on ${from} was also run on ${from === to ? "another target" : to}.`),
  ];
}

function diffView(state) {
  const { caveat, shared, sections, moved } = data.diff;
  const wanted = (target, ...texts) => (!state.backend || backendOf(target) === state.backend) && matches(state, target, texts);
  const twin = (one) => data.findings.find((f) => f.where === one.where && f.verdict === one.verdict && f.cells === one.cells && f.targets[0] === one.targets[0]) ?? one;
  const groups = Object.entries(sections).map(([title, found]) => [title, found.filter((f) => wanted(f.targets[0], f.op, f.statement))]);
  return [
    h("h1", null, "Changes from the earlier run"),
    h("p", { class: caveat ? "warning" : "soft" }, caveat || `${number(shared)} cells are in both runs.`),
    groups.map(([title, found]) => [h("h2", null, title), found.length ? findingTable(found.map(twin)) : h("p", { class: "soft" }, "None.")]),
    Object.entries(moved).map(([title, rows]) => rows.length > 0 && [h("h2", null, title),
      table("list", ["Target", "Case", "Cells"], rows.filter((row) => wanted(...row)).map((row) => row.map((text) => h("td", null, String(text)))))]),
  ];
}
