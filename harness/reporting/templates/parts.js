// The pieces that views are built from. Text enters the page only as text nodes.
const data = JSON.parse(document.getElementById("data").textContent);
const KINDS = ["pass", "differs", "unsupported", "failing"];
const SIGNS = { pass: "✓", differs: "≈", unsupported: "⊘", failing: "✗", absent: "·" };

function h(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== false && value != null) node.setAttribute(name, value);
  }
  node.append(...children.flat(Infinity).filter((child) => child != null && child !== false));
  return node;
}

const number = (n) => n.toLocaleString("en");
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const counted = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;
const backendOf = (target) => target.split(":")[0];
const modeOf = (target) => target.split(":")[1];
const kindOf = (verdict) => (KINDS.includes(verdict) ? verdict : "failing");
const tag = (verdict) => h("span", { class: `tag ${kindOf(verdict)}` }, `${SIGNS[kindOf(verdict)]} ${verdict}`);
const scrolling = (content) => h("div", { class: "scroll" }, content);
const nothing = (what) => h("p", { class: "soft" }, `No ${what} matches.`);

// The view and its parameters live in the address, so that every view can be linked to.
function here() {
  const [view, query] = location.hash.replace(/^#\/?/, "").split(/\?(.*)/);
  return { ...Object.fromEntries(new URLSearchParams(query)), view };
}

function address({ view, ...parameters }) {
  const query = String(new URLSearchParams(Object.entries(parameters).filter(([, value]) => value)));
  return `#/${view ?? ""}${query && "?"}${query}`;
}

function matches(state, ...texts) {
  const text = texts.join(" ").toLowerCase();
  return (state.q ?? "").toLowerCase().split(/\s+/).every((word) => text.includes(word));
}

const targetsIn = (state) => data.targets.filter(({ name }) => !state.backend || backendOf(name) === state.backend);

function chooser(state, key, label, options, chosen = state[key]) {
  const change = (event) => (location.hash = address({ ...state, [key]: event.target.value }));
  const choices = options.map((value) => h("option", { value, selected: value === chosen }, value || "any"));
  return h("label", null, `${label} `, h("select", { id: `choose-${key}`, change }, choices));
}

// counts are [pass, differs, unsupported, failing], or missing for what was not run.
function square(counts, href, label = "") {
  if (!counts) return h("span", { class: "square absent", title: `${label}not run` }, "not run", h("span", { class: "bar" }));
  const [passed, differs, , failing] = counts;
  const judged = passed + differs + failing;
  const kind = failing ? "failing" : differs ? "differs" : passed ? "pass" : "unsupported";
  const title = label + KINDS.map((name, at) => `${number(counts[at])} ${name}`).join(", ");
  const style = failing ? `--strength:${Math.round(12 + 38 * Math.sqrt(failing / judged))}%` : null;
  const bar = [0, 1, 3, 2].map((at) => counts[at] > 0 && h("i", { class: KINDS[at], style: `flex:${counts[at]} 0 2px` }));
  return h(href ? "a" : "span", { class: `square ${kind}`, href, title, "aria-label": href && title, style },
    h("b", null, SIGNS[kind]), judged ? ` ${passed}/${judged}` : "", h("span", { class: "bar" }, bar));
}

function table(className, headings, rows) {
  const head = h("thead", null, h("tr", null, headings.map((text) => h("th", { scope: "col" }, text))));
  return scrolling(h("table", { class: className }, head, h("tbody", null, rows.map((cells) => h("tr", null, cells)))));
}

function copyable(title, text, id) {
  const block = h("pre", { id, tabindex: 0 }, text);
  async function click(event) {
    getSelection().selectAllChildren(block); // left selected where the clipboard is out of reach
    const copied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
    event.target.textContent = copied ? "Copied" : "Selected";
  }
  return [h("h2", null, title, " ", h("button", { type: "button", click }, "Copy")), block];
}
