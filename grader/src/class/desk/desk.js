// The desk's page. The server writes each screen; this moves between them and sends decisions.
/* global wireGames */
{
  /**
   * @typedef {{slug: string, name: string, points: string, stake: string | null, toDecide: boolean, toMark: boolean}} Entry
   * @typedef {{number: number, text: string}} Choice
   * @typedef {{
   *   counts: Record<string, number>, html: string, known: string[], seen?: object, entry?: Entry,
   *   sections: {title: string, students: Entry[]}[], said: string, slug?: string,
   * }} Answer
   */
  const LISTS = ["decide", "mark", "everyone"];
  // The browser lays out a long list in pieces of this many students, as they come into view.
  const PIECE = 50;
  const key = new URLSearchParams(location.search).get("key") ?? "";
  const [list, screen, said] = ["list", "screen", "said"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
  const preview = /** @type {HTMLDialogElement} */ (document.getElementById("preview"));
  const tabs = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-tab]"));

  let tab = "";
  /** The list stays as it was opened, so that Previous leads to who was just done. @type {HTMLElement[]} */
  let listed = [];
  let place = -1;
  /** What is on the screen. @type {Answer | undefined} */
  let shown;
  let pending = Promise.resolve();

  /**
   * Does one thing at a time, so that a key pressed early is for the student whom it would meet.
   * @param {() => Promise<unknown> | void} action
   */
  const inTurn = (action) => {
    pending = pending.then(action).then(
      () => {},
      (/** @type {Error} */ error) => tell(error.message, true),
    );
  };

  /** @param {string} text */
  const tell = (text, isTrouble = false) => {
    said.textContent = text;
    said.classList.toggle("trouble", isTrouble);
  };

  /**
   * @param {string} path
   * @param {string | object} what A name to get, or what to post.
   * @returns {Promise<Answer>}
   */
  const ask = async (path, what) => {
    const isPost = typeof what !== "string";
    const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(what) };
    const query = new URLSearchParams(isPost ? { key } : { key, name: what });
    const response = await fetch(`${path}?${query}`, isPost ? post : {}).catch(() => {
      throw new Error("Not done: the desk is closed. Start grader review again, and use its new link.");
    });
    if (!response.ok) throw new Error(`Not done: ${await response.text()}`);
    const answer = await response.json();
    for (const button of tabs) {
      button.querySelector("span")?.replaceChildren(String(answer.counts[button.dataset.tab ?? ""] ?? ""));
    }
    return answer;
  };

  /**
   * @param {string} name
   * @param {(string | Node)[]} content
   */
  const element = (name, ...content) => {
    const made = document.createElement(name);
    made.append(...content);
    return made;
  };

  /** @param {Entry} entry */
  const isOpen = (entry) => (tab === "decide" ? entry.toDecide : tab === "mark" && entry.toMark);

  /** @param {Entry} entry */
  const listButton = (entry) => {
    const button = element("button", entry.name, element("small", entry.stake ? `± ${entry.stake}` : entry.points));
    button.dataset.slug = entry.slug;
    button.tabIndex = -1;
    return button;
  };

  /** @param {Entry} entry */
  const updateList = (entry) => {
    for (const button of listed.filter((it) => it.dataset.slug === entry.slug)) {
      button.classList.toggle("done", tab !== "everyone" && !isOpen(entry));
      if (tab !== "decide" || !isOpen(entry)) button.querySelector("small")?.replaceChildren(entry.points);
    }
  };

  /**
   * @param {string} name
   * @param {string} [slug] The student to begin with.
   */
  const openTab = async (name, slug) => {
    const answer = await ask(LISTS.includes(name) ? "list" : "page", name);
    [tab, listed, place, shown] = [name, [], -1, undefined];
    for (const button of tabs) button.ariaCurrent = button.dataset.tab === name ? "page" : null;
    history.replaceState(null, "", `#${name}`);
    list.hidden = !LISTS.includes(name);
    list.replaceChildren();
    if (list.hidden) return show(answer);
    for (const { title, students } of answer.sections) {
      const buttons = students.map(listButton);
      list.append(element("h2", title));
      for (let at = 0; at < buttons.length; at += PIECE) list.append(element("div", ...buttons.slice(at, at + PIECE)));
      listed.push(...buttons);
    }
    const first = slug ?? listed[0]?.dataset.slug;
    return first ? openStudent(first) : screen.replaceChildren(element("p", "Nothing is left here."));
  };

  /** @param {Answer} answer */
  const show = (answer) => {
    shown = answer;
    // The server has escaped all that a student wrote.
    screen.innerHTML = answer.html;
    wireGames(screen);
  };

  /** @param {string} slug */
  const openStudent = async (slug, at = listed.findIndex((it) => it.dataset.slug === slug)) => {
    const answer = await ask("student", slug);
    const isSame = shown?.entry?.slug === slug;
    const scrolled = [...screen.children].map((pane) => pane.scrollTop);
    show(answer);
    if (answer.entry) updateList(answer.entry);
    listed[place]?.removeAttribute("aria-current");
    place = at;
    listed[place]?.setAttribute("aria-current", "true");
    history.replaceState(null, "", `#${tab}/${slug}`);
    const [work, code] = screen.children;
    const marked = [".faulty", ".on-strategy", ".strategy"].map((it) => code.querySelector(it)).find(Boolean);
    const line = /** @type {HTMLElement | undefined} */ (marked);
    [work.scrollTop, code.scrollTop] = isSame ? scrolled : [0, (line?.offsetTop ?? 0) - code.clientHeight / 4];
    if (!isSame) listed[place]?.scrollIntoView({ block: "nearest" });
  };

  /** @param {number} by */
  const step = async (by) => {
    const slug = listed[place + by]?.dataset.slug;
    if (slug) await openStudent(slug, place + by);
    return Boolean(slug);
  };

  const reload = () => (shown?.entry ? openStudent(shown.entry.slug, place) : openTab(tab));

  /**
   * A change for the whole class is shown before it is made.
   * @param {object} wish
   */
  const isConfirmed = async (wish) => {
    const moves = /** @type {HTMLElement} */ (preview.firstElementChild);
    moves.innerHTML = (await ask("preview", wish)).html;
    preview.returnValue = "";
    preview.showModal();
    await new Promise((resolve) => preview.addEventListener("close", resolve, { once: true }));
    return preview.returnValue === "apply";
  };

  /**
   * @param {object} topic
   * @param {Choice | null} choice
   * @param {boolean} mayMoveOn
   */
  const decide = async (topic, choice, mayMoveOn) => {
    const slug = shown?.entry?.slug;
    const wish = { slug, topic, choice, known: shown?.known, seen: shown?.seen };
    if (!slug && !(await isConfirmed(wish))) return;
    const { said: text, entry } = await ask("decide", wish);
    tell(text);
    if (entry) updateList(entry);
    const isDone = entry && !(tab === "decide" ? entry.toDecide : entry.toMark);
    if (!(mayMoveOn && isDone && (await step(1)))) await reload();
  };

  /** @param {string} [id] */
  const undo = async (id) => {
    const answer = await ask("undo", { id });
    tell(answer.said);
    await (answer.slug && LISTS.includes(tab) ? openStudent(answer.slug) : reload());
  };

  /** @param {HTMLElement} button */
  const press = (button) => {
    const data = button.dataset;
    if (data.tab) return openTab(data.tab);
    if (data.slug) return list.hidden ? openTab("everyone", data.slug) : openStudent(data.slug, listed.indexOf(button));
    if (data.topic) {
      return decide(JSON.parse(data.topic), { number: Number(data.number), text: data.text ?? "" }, "key" in data);
    }
    if (data.undo || button.id === "undo") return undo(data.undo);
    return step(button.id === "next" ? 1 : -1);
  };

  /** @param {HTMLFormElement} form */
  const save = (form) => {
    const fields = new FormData(form);
    const [typed, text] = ["number", "text"].map((name) => String(fields.get(name) ?? "").trim());
    const number = Number(typed.replace(",", "."));
    if (!Number.isFinite(number) || (fields.has("number") && text && !typed)) {
      throw new Error("Not done: give a number, such as 1.5.");
    }
    const onLine = { kind: "line", file: fields.get("file"), line: Number(fields.get("line")) };
    return decide(form.dataset.topic ? JSON.parse(form.dataset.topic) : onLine, typed || text ? { number, text } : null, false);
  };

  /** @param {string} selector */
  const field = (selector) => /** @type {HTMLInputElement | null} */ (screen.querySelector(selector));

  /** @param {Element} line */
  const startLineRemark = (line) => {
    const values = {
      file: line.closest("figure")?.dataset.file,
      line: String([...(line.parentNode?.children ?? [])].indexOf(line) + 1),
      text: line.querySelector(".remark")?.textContent,
    };
    for (const [name, value] of Object.entries(values)) {
      const input = field(`#line-remark [name=${name}]`);
      if (input) input.value = value ?? "";
    }
    field("#line-remark [name=text]")?.focus();
  };

  /** @param {string} name */
  const onKey = (name) => {
    const button = document.querySelector(`[data-key="${CSS.escape(name)}"]`);
    if (button instanceof HTMLElement) return press(button);
    if (name === "r") screen.querySelector("#adjust")?.setAttribute("open", "");
    if (name === "r") field("#adjust input")?.focus();
    if (name === "l") field("#line-remark [name=line]")?.focus();
  };

  addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    const button = target.closest("button:is([data-tab], [data-slug], [data-topic], [data-undo], [data-key])");
    const line = target.closest(".code li");
    // The second click of a double one must not decide for the student who came next.
    if (button instanceof HTMLElement) inTurn(() => (button.isConnected ? press(button) : undefined));
    else if (line && getSelection()?.isCollapsed) startLineRemark(line);
  });
  screen.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    inTurn(() => (form.isConnected ? save(form) : undefined));
  });
  addEventListener("keydown", (event) => {
    const typedInto = event.target instanceof HTMLElement && event.target.matches("input, select") && event.target;
    if (typedInto && event.key === "Escape") typedInto.blur();
    const name = { ArrowRight: "j", ArrowLeft: "k" }[event.key] ?? event.key;
    // A key that is held down may page through students, but never decides for them.
    const isHeld = event.repeat && !"jk".includes(name);
    if (typedInto || isHeld || preview.open || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!/^[a-z1-9]$/.test(name)) return;
    event.preventDefault();
    inTurn(() => onKey(name));
  });

  inTurn(async () => {
    const [name, slug] = decodeURIComponent(location.hash.slice(1)).split("/");
    if (name) return openTab(name, slug);
    const { counts } = await ask("list", "decide");
    return openTab(LISTS.find((it) => counts[it] > 0) ?? "everyone");
  });
}
