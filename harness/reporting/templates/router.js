// Shows the view that the address names, and wires up the header.
const VIEWS = new Map(Object.entries({
  "": [overview, "Overview"],
  findings: [findingsView, "Findings"],
  semantics: [semanticsView, "Semantics"],
  port: [portView, "Porting"],
  ...(data.diff && { diff: [diffView, "Diff"] }),
  runs: [runsView, "Runs"],
  square: [squareView],
  finding: [findingView],
}));
const [main, nav, search, backend] = ["main", "nav", "#search", "#backend"].map((selector) => document.querySelector(selector));
let shownView;

function show() {
  const state = here();
  const [view] = VIEWS.get(state.view) ?? VIEWS.get("");
  const focused = document.activeElement.id;
  nav.replaceChildren(...[...VIEWS].filter(([, [, title]]) => title).map(([name, [, title]]) =>
    h("a", { href: address({ view: name, q: state.q, backend: state.backend }), "aria-current": name === state.view && "page" }, title)));
  if (search.value !== (state.q ?? "")) search.value = state.q ?? "";
  backend.value = state.backend ?? "";
  main.replaceChildren(h("div", null, data.warnings.map((text) => h("p", { class: "warning" }, text)), view(state)));
  document.title = `${main.querySelector("h1")?.textContent ?? "Not found"} · opconform`;
  if (focused && focused !== "theme") document.getElementById(focused)?.focus();
  else if (shownView && shownView !== view) main.focus({ preventScroll: true });
  if (shownView && shownView !== view) scrollTo(0, 0);
  shownView = view;
}

function filter(change) {
  const state = here();
  const listing = VIEWS.get(state.view)?.[1] && state.view !== "runs";
  history[listing ? "replaceState" : "pushState"](null, "", address({ ...(listing ? state : { view: "findings" }), ...change }));
  show();
}

backend.append(h("option", { value: "" }, "All backends"), ...[...new Set(data.targets.map(({ name }) => backendOf(name)))].map((name) => h("option", null, name)));
backend.addEventListener("change", () => filter({ backend: backend.value }));
search.addEventListener("input", () => filter({ q: search.value }));
document.getElementById("theme").addEventListener("click", () => {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = dark ? "light" : "dark";
});
addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== search) {
    event.preventDefault();
    search.focus();
  }
});
addEventListener("hashchange", show);
show();
