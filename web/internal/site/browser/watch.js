// @ts-check
// Steps through a scene by the frames that the build has drawn (ui/static/reel.go), and hands over to the live table
// when the reader wants to act. It knows no rule, and not even what a card is.
(() => {
  "use strict";

  /**
   * @typedef {{step: number, at: string, turn: string, told: string, pause: number, time: number, wait: number, glides: number[][], rest: number[], movable: number[][]}} Frame
   * @typedef {{defs: string, shapes: string[], sprites: {w: number, h: number, shapes: number[]}[], poses: number[][], frames: Frame[], branches: number[][]}} Reel
   */

  const self = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  const [shudders, turnsAway, turnsUp, early, late] = [1, 2, 3, 4, 5];

  /** @param {number} from @param {number} to @param {number} t */
  const mix = (from, to, t) => from + (to - from) * t;

  /** Maps the part of t between start and end to 0..1, and eases it. @param {number} t @param {number} start @param {number} end */
  function eased(t, start, end) {
    t = Math.min(1, Math.max(0, (t - start) / (end - start)));
    return t * t * (3 - 2 * t);
  }

  /** Where a sprite is after a share of a frame's time. @param {Reel} reel @param {number[]} glide @param {number} share @param {number} wait */
  function posed(reel, [from, to = from, manner], share, wait) {
    const { w, h } = reel.sprites[reel.poses[from][0]];
    const [a, b] = [from, to].map((pose) => Object.assign([0, 0, 0, 0, 0, w, h], reel.poses[pose]));
    const t = manner === early ? eased(share, 0, 0.3) : eased(share, wait, 1);
    let [, x, y, angle, , width, height] = a.map((n, i) => mix(n, b[i], t));
    // What comes is there before what goes has gone, so that a card never thins as it changes.
    let opacity = 1 - mix(a[4], b[4], a[4] > b[4] ? eased(t, 0, 0.6) : eased(t, 0.5, 1));
    if (manner === late) opacity = eased(share, 0.6, 1);
    if (manner === shudders && share < wait) angle += 4 * Math.sin((share / wait) * 4 * Math.PI);
    if (manner === turnsAway || manner === turnsUp) {
      const lift = 1 + 0.22 * Math.sin(t * Math.PI);
      width *= lift * Math.abs(Math.cos(eased(t, 0.15, 0.85) * Math.PI));
      height *= lift;
      if (t < 0.5 !== (manner === turnsAway)) opacity = 0;
    }
    return { opacity, transform: `translate(${(x / w - 0.5) * 100}%,${(y / h - 0.5) * 100}%) rotate(${angle}deg) scale(${width / w},${height / h})` };
  }

  /** @param {string} file @returns {Promise<Reel>} */
  async function fetchReel(file) {
    if (globalThis.inresponseFile) return JSON.parse(await globalThis.inresponseFile(file));
    const response = await fetch(new URL(file, self));
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    return response.json();
  }

  /** @param {HTMLElement} stage */
  function start(stage) {
    /** @param {string} selector */
    const part = (selector) => /** @type {HTMLElement} */ (stage.querySelector(selector));
    const table = /** @type {InResponseElement} */ (part("in-response"));
    // A lesson's page shows the scene's text, and has it only there.
    table.append(stage.closest(".scene")?.querySelector(".sharing pre")?.cloneNode(true) ?? "");
    const [felt, board, log, notice] = [".felt", ".board", ".log", ".notice"].map(part);
    const seek = /** @type {HTMLInputElement} */ (part(".controls input"));
    const still = matchMedia("(prefers-reduced-motion: reduce)");

    let [branch, cursor] = (stage.dataset.at ?? "0 0").split(" ").map(Number);
    /** @type {Map<string, Promise<Reel>>} */
    const reels = new Map();
    /** The one on show. @type {Reel | undefined} */
    let reel;
    /** Presses wait their turn while the frames are on their way, so that none is lost. */
    let queue = Promise.resolve();
    /** The timer of the next step, while it plays by itself. */
    let playing = 0;
    let preparing = 0;
    /** Whether the live table has yet to hear of the step on show. */
    let moved = false;
    /**
     * A press on the frames, its pointer's latest event once that has strayed, and whether the live table has the press.
     * @type {{down: PointerEvent, last?: PointerEvent, passed?: boolean} | undefined}
     */
    let drag;

    /** @param {"" | "loading" | "unwatched" | "unplayed"} what */
    const say = (what) => (notice.textContent = notice.dataset[what] ?? "");
    const poster = () => /** @type {SVGSVGElement} */ ([...felt.children].find((svg) => svg.getClientRects().length) ?? felt.children[0]);
    const frames = () => reel?.branches[branch].map((i) => /** @type {Reel} */ (reel).frames[i]) ?? [];

    /** Does something once the frames for the table's present width are there. @param {(reel: Reel) => void} act */
    const withReel = (act) => (queue = queue.then(async () => {
      const file = `${stage.dataset.reels}-${[...felt.children].indexOf(poster())}.json`;
      if (!reels.has(file)) reels.set(file, fetchReel(file));
      const fetched = await reels.get(file)?.catch(() => undefined);
      if (!fetched) {
        reels.delete(file);
        pause();
        return void say("unwatched");
      }
      if (reel !== fetched) part(".reel.defs").innerHTML = `<defs>${fetched.defs}</defs>`;
      act((reel = fetched));
    }));

    /** Lays sprites out, and returns the animations of those that move. @param {Reel} reel @param {number[][]} glides */
    function paint(reel, glides, wait = 0, timing = {}) {
      const { width, height } = poster().viewBox.baseVal;
      board.style.cssText = `--w:${width};--h:${height}`;
      const sprites = glides.map(([pose]) => reel.sprites[reel.poses[pose][0]]);
      board.innerHTML = sprites.map(({ w, h, shapes }) => `<div><svg viewBox="0 0 ${w} ${h}">${shapes.map((i) => reel.shapes[i]).join("")}</svg></div>`).join("");
      return glides.flatMap((glide, i) => {
        const piece = /** @type {HTMLElement} */ (board.children[i]);
        Object.assign(piece.style, { width: `${(sprites[i].w / width) * 100}%`, height: `${(sprites[i].h / height) * 100}%` }, posed(reel, glide, 1, wait));
        return glide.length > 1 ? piece.animate(Array.from({ length: 41 }, (_, n) => posed(reel, glide, n / 40, wait)), { ...timing, fill: "both" }) : [];
      });
    }

    /** Moves the table to the cursor, by way of a frame's glides if it came from next door. @param {Reel} reel @param {number} by */
    function draw(reel, by) {
      const [now, way] = [frames()[cursor], frames()[cursor + Number(by < 0)]];
      const rest = () => paint(reel, now.rest.map((pose) => [pose]));
      if (Math.abs(by) !== 1 || still.matches) return rest();
      const [moving] = paint(reel, way.glides, way.wait, by > 0 ? { duration: way.time } : { duration: 260, direction: "reverse" });
      if (!moving) return rest();
      const first = board.firstChild;
      moving.onfinish = () => first === board.firstChild && rest();
    }

    /** Writes the story up to the cursor, with the rule of its last step. */
    function tell() {
      const all = frames();
      log.innerHTML = all.slice(0, cursor + 1).map(({ told }) => `<div>${told}</div>`).join("");
      const now = /** @type {HTMLElement} */ (log.lastChild);
      now.setAttribute("aria-current", "step");
      const home = document.querySelector(".brand")?.getAttribute("href");
      log.querySelectorAll("a").forEach((rule) => rule.setAttribute("href", `${home}${rule.getAttribute("href")}`));
      const place = (cursor ? seek.dataset.place?.replace("#1", `${cursor}`).replace("#2", `${all.length - 1}`) : seek.dataset.start) ?? "";
      part(".narration").textContent = `${place}. ${now.textContent}`;
      const rule = now.querySelector("a");
      if (rule) now.appendChild(Object.assign(document.createElement("p"), { className: "why" })).append(rule.cloneNode(true), " ", rule.title.replace(/[{}]/g, ""));
      log.scrollTop = now.offsetTop - Math.max(0, log.clientHeight - now.offsetHeight);

      part(".turn").textContent = all[cursor].turn;
      Object.assign(seek, { max: all.length - 1, value: cursor }).setAttribute("aria-valuetext", (part(".place").textContent = place));
      seek.style.setProperty("--done", `${(cursor / (all.length - 1)) * 100}%`);
      part("[data-watch=back]").setAttribute("aria-disabled", String(cursor === 0));
      part("[data-watch=next]").setAttribute("aria-disabled", String(cursor === all.length - 1));
      stage.querySelectorAll(".lines button").forEach((button, i) => button.setAttribute("aria-pressed", String(i === branch)));
      stage.querySelectorAll(".side > .own").forEach((own, i) => own.toggleAttribute("hidden", i !== branch));
    }

    /** @param {Reel} reel @param {number} to */
    function show(reel, to, from = cursor) {
      cursor = Math.max(0, Math.min(to, reel.branches[branch].length - 1));
      stage.dataset.at = `${branch} ${cursor}`;
      draw(reel, cursor - from);
      tell();
    }

    /** The reader goes to a stop. @param {Reel} reel @param {number} to */
    function go(reel, to, from = cursor) {
      show(reel, to, from);
      moved = true;
      drag = undefined;
      if (table.hasAttribute("awake")) return tellTable();
      say("");
      // The table gets ready out of sight. That takes the page's thread, so it waits for the step to be seen.
      clearTimeout(preparing);
      preparing = setTimeout(() => {
        if (moved) tellTable();
        if (cursor) table.prepare();
      }, frames()[cursor].time + 100);
    }

    /** @param {number} timer */
    function setPlaying(timer) {
      clearTimeout(playing);
      playing = timer;
      const button = part("[data-watch=run]");
      button.classList.toggle("playing", timer > 0);
      button.setAttribute("aria-label", (timer ? button.dataset.pause : button.dataset.run) ?? "");
    }
    const pause = () => setPlaying(0);

    /** @param {Reel} reel */
    function playOn(reel, to = cursor + 1) {
      go(reel, to);
      setPlaying(cursor < frames().length - 1 ? setTimeout(() => stage.isConnected && withReel((reel) => playing && playOn(reel)), frames()[cursor].pause) : 0);
    }

    /** Goes to another branch, no later than where the two part. @param {Reel} reel @param {number} other */
    function follow(reel, other) {
      const parting = frames().findIndex(({ told }, i) => told !== reel.frames[reel.branches[other][i]]?.told);
      const to = parting < 0 ? cursor : Math.min(cursor, Math.max(parting - 1, 0));
      branch = other;
      go(reel, to, to);
    }

    /** Brings the table into the window, with the sentence under it on a phone. */
    function bringIntoView() {
      const top = part(".head").getBoundingClientRect().top;
      const below = part(".controls").getBoundingClientRect().bottom + (felt.offsetWidth < stage.offsetWidth - 9 ? 0 : 150) - innerHeight;
      if (top < 0 || below > 0) scrollBy({ top: top - 4, behavior: still.matches ? "instant" : "smooth" });
    }

    /** @type {Record<string, (reel: Reel, button: HTMLElement) => void>} */
    const controls = {
      next: (reel) => (playing ? playOn(reel) : go(reel, cursor + 1)),
      back: (reel) => (pause(), go(reel, cursor - 1)),
      restart: (reel) => (pause(), go(reel, 0, 0)),
      run: (reel) => (playing ? pause() : playOn(reel, (cursor + 1) % frames().length)),
      follow: (reel, button) => (pause(), follow(reel, Number(button.dataset.branch))),
      all(reel, button) {
        branch = Number(button.dataset.branch ?? branch);
        go(reel, 0, 0);
        bringIntoView();
        part("[data-watch=run]").focus({ preventScroll: true });
        setPlaying(setTimeout(() => withReel((reel) => playing && playOn(reel)), 600));
      },
    };

    // The live table.

    function tellTable() {
      const { step, at } = frames()[cursor] ?? { step: 0, at: "" };
      table.place = { scene: table.place?.scene ?? table.textContent?.trim() ?? "", branch, step, at };
      moved = false;
    }

    function handOver() {
      pause();
      say("loading");
      queue = queue.then(() => {
        if (moved) tellTable();
        table.load().catch(() => {}); // the event "inresponse-error" follows
      });
    }

    const frame = () => table.shadowRoot?.querySelector("iframe");

    /** Has the live table lie as the frames do (ui/internal/table/placing.go). Once they are gone, it suits itself. */
    function fit() {
      const live = frame()?.contentDocument?.getElementById("table");
      if (!live) return;
      const [around, box, { width, height }] = [felt.getBoundingClientRect(), poster().getBoundingClientRect(), poster().viewBox.baseVal];
      live.style.minHeight = box.width ? `max(${around.height}px, var(--table-height, 0px))` : "";
      if (box.width) live.dataset.picture = [width, height, box.x - around.x, box.y - around.y, box.width].join(" ");
      else delete live.dataset.picture;
    }
    table.shadowRoot?.addEventListener("load", fit, true);
    let fitted = 0;
    const sizes = new ResizeObserver(() => {
      if (stage.offsetWidth !== fitted) stage.style.minHeight = "";
      if (stage.offsetWidth !== fitted || felt.offsetWidth) fit();
      fitted = stage.offsetWidth;
    });
    sizes.observe(felt);
    sizes.observe(stage);

    /** Lets the live table catch up with a drag that began on the frames, be it over or not. */
    function passDrag() {
      const overlay = frame()?.contentDocument?.querySelector(".overlay");
      if (!drag?.last || table.inert || !overlay) return;
      const { x, y } = table.getBoundingClientRect();
      for (const { type, pointerId, pageX, pageY } of drag.passed ? [drag.last] : [drag.down, drag.last]) {
        overlay.dispatchEvent(new PointerEvent(type, { pointerId, clientX: pageX - scrollX - x, clientY: pageY - scrollY - y }));
      }
      drag.passed = true;
    }

    async function reveal() {
      if (!table.inert) return;
      table.inert = moved = false;
      if (playing) table.play();
      pause();
      passDrag();
      const focused = /** @type {HTMLElement | null} */ (stage.querySelector(":focus"));
      if (focused) {
        frame()?.focus({ preventScroll: true });
        const same = frame()?.contentDocument?.querySelector(`[data-do=${{ run: "play" }[focused.dataset.watch ?? ""] ?? focused.dataset.watch ?? "next"}]`);
        /** @type {HTMLElement | null | undefined} */ (same)?.focus({ preventScroll: true });
      }
      await table.animate({ opacity: [0, 1] }, still.matches ? 0 : 220).finished;
      // A page that got shorter would scroll, if its end is in sight.
      stage.style.minHeight = `${stage.offsetHeight}px`;
      stage.classList.toggle("live", !table.inert);
      say("");
    }

    table.addEventListener("inresponse-drawn", reveal);
    table.addEventListener("inresponse-error", ({ detail }) => {
      drag = undefined;
      // Watching goes on without the table. Whatever else went wrong, the table says itself.
      if (detail.kind !== "load") return reveal();
      table.sleep();
      say("unplayed");
    });
    table.addEventListener("inresponse-sleep", () => {
      table.inert = true;
      stage.classList.remove("live");
      say("");
      const { place } = table;
      // A what-if of the reader's has no frames, and waits in the table's place until it wakes.
      if (place && stage.dataset.reels) withReel((reel) => {
        const stop = reel.branches[place.branch]?.findLastIndex((i) => reel.frames[i].step <= place.step && (reel.frames[i].step < place.step || reel.frames[i].at <= (place.at ?? ""))) ?? -1;
        if (stop < 0) return;
        branch = place.branch;
        show(reel, stop, stop);
      });
    });

    // The reader's gestures.

    stage.closest(".scene")?.addEventListener("click", (event) => {
      const button = /** @type {HTMLElement | null} */ (/** @type {Element} */ (event.target).closest("[data-watch], .felt"));
      if (!button || button.getAttribute("aria-disabled") === "true") return;
      const control = controls[button.dataset.watch ?? ""];
      if (!control) return handOver();
      if (table.inert) return withReel((reel) => control(reel, button));
      table.place = { scene: table.place?.scene ?? "", branch: Number(button.dataset.branch ?? table.place?.branch), step: 0 };
      table.scrollIntoView();
      table.play();
    });
    seek.oninput = () => {
      const to = seek.valueAsNumber;
      withReel((reel) => (pause(), go(reel, to)));
    };
    stage.onkeydown = (event) => {
      const control = { ArrowLeft: "back", ArrowRight: "next" }[event.key];
      if (!control || event.target === seek || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      part(`[data-watch=${control}]`).click();
    };
    // A drag is no click. A finger that lands on a card in a hand means to move it, and elsewhere it may mean to scroll.
    felt.onpointerdown = (down) => {
      if (down.button || !down.isPrimary) return;
      drag = { down };
      felt.setPointerCapture(down.pointerId);
    };
    for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) felt.addEventListener(type, (event) => {
      if (!drag || !event.isPrimary || (drag.last && drag.last.type !== "pointermove")) return;
      if (drag.last || Math.hypot(event.pageX - drag.down.pageX, event.pageY - drag.down.pageY) > 10) drag.last = event;
      else if (type !== "pointermove") drag = undefined;
      passDrag();
    });
    felt.onmousedown = (event) => event.button || handOver();
    felt.addEventListener("touchstart", (event) => {
      const { width, height } = poster().viewBox.baseVal;
      const box = poster().getBoundingClientRect();
      const scale = Math.min(box.width / width, box.height / height);
      const [x, y] = [(event.touches[0].clientX - box.x - box.width / 2) / scale + width / 2, (event.touches[0].clientY - box.y - box.height / 2) / scale + height / 2];
      const movable = /** @type {number[][]} */ (frames()[cursor]?.movable ?? JSON.parse(felt.dataset.movable ?? "")[[...felt.children].indexOf(poster())]);
      if (!movable.some(([left, top, w, h]) => x > left && x < left + w && y > top && y < top + h)) return;
      event.preventDefault();
      handOver();
    }, { passive: false });

    let resting = 0;
    for (const inviting of [felt, part(".head .play")]) {
      inviting.onpointerleave = () => clearTimeout(resting);
      inviting.onpointermove = ({ pointerType }) => {
        clearTimeout(resting);
        if (pointerType !== "touch") resting = setTimeout(() => table.prepare(), 150);
      };
    }
    part(".head .play").onfocus = () => table.prepare();

    new ResizeObserver(() => reel && felt.offsetWidth && withReel((reel) => board.style.getPropertyValue("--w") === `${poster().viewBox.baseVal.width}` || draw(reel, 0))).observe(felt);
    // The page has brought its position along from another language, or from before a reload.
    if (branch || cursor) withReel((reel) => {
      branch = Math.min(branch, reel.branches.length - 1);
      show(reel, cursor);
      moved = !table.place;
      if (moved && table.hasAttribute("awake")) tellTable();
    });
  }

  document.addEventListener("site-page", () => document.querySelectorAll(".stage").forEach((stage) => start(/** @type {HTMLElement} */ (stage))));
})();
