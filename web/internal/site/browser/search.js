// @ts-check
// Ranks the entries of the search page by how well they answer a question. search.go writes what it reads.
(() => {
  "use strict";

  /** @typedef {{section: number, texts: string[]}} Entry */
  /** @typedef {{said: string[], hinted: string[], keyword: boolean}} Meaning */
  /** @typedef {{entries: Entry[], endings: string[], idle: string[], meanings: Meaning[], leading: number[]}} Index */
  /** How often each term occurs, or how much it counts. @typedef {Map<string, number>} Terms */

  /** What a word counts in each of an entry's texts: title, question, answer, the author's other words, all else. */
  const weights = [3, 2, 1.2, 0.8, 0.2];

  /** @param {string} text @returns {string[]} */
  const wordsOf = (text) => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "")
    .replace(/\b(qu|[cdjlmnst])['’]/g, "$1 ").replace(/['’`´]/g, "")
    .replace(/ß/g, "ss").replace(/œ/g, "o").replace(/([aou])e(?=\p{L})/gu, "$1").replace(/[-−][\dx]+\/[-−][\dx]+/g, " minus ")
    .match(/\d{3}\.\d+[a-z]?|[\p{L}\d]+/gu) ?? [];

  /** Counts the letters to add, drop, change or swap. @param {string} a @param {string} b */
  function distance(a, b) {
    const rows = [[...Array(b.length + 1).keys()]];
    for (let i = 1; i <= a.length; i++) {
      const row = (rows[i] = [i]);
      for (let j = 1; j <= b.length; j++) {
        const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? rows[i - 2][j - 2] + 1 : Infinity;
        row[j] = Math.min(rows[i - 1][j] + 1, row[j - 1] + 1, rows[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]), swapped);
      }
    }
    return rows[a.length][b.length];
  }

  /** @param {Terms} terms @param {string} term @param {number} weight */
  const add = (terms, term, weight) => terms.set(term, (terms.get(term) ?? 0) + weight);

  /** @template T @param {(word: string) => T} work @returns {(word: string) => T} */
  function remembered(work) {
    /** @type {Map<string, T>} */
    const done = new Map();
    return (word) => /** @type {T} */ ((done.has(word) ? done : done.set(word, work(word))).get(word));
  }

  /** Returns a function that scores each entry for a query. @param {Index} index */
  function ranking({ entries, endings, idle, meanings, leading }) {
    const ending = new RegExp(`(?<=\\p{L}{3})(${endings.join("|")})$`, "u");
    const stem = remembered((word) => /\d/.test(word) ? word : word.replace(ending, "").replace(/^ge(?=.{4})/, "").replace(/(.)\1$/, "$1"));
    const isIdle = new Set(idle.flatMap(wordsOf));
    const idleStems = new Set([...isIdle].map(stem));

    /** @type {Terms} */
    const known = new Map();
    for (const text of [...entries.flatMap((entry) => entry.texts), ...meanings.flatMap(({ said, hinted }) => [...said, ...hinted])]) {
      wordsOf(text).forEach((word) => add(known, word, 1));
    }
    const stems = new Set([...known.keys()].filter((word) => !isIdle.has(word)).map(stem));

    /** What each phrase of the vocabulary means, by its key. @type {Map<string, {term: string, hint: boolean}[]>} */
    const phrases = new Map();
    /** In a longer phrase a word stands for its like, so that "their guy" is "their creature". @param {string[]} run */
    const keyOf = (run) => run.length === 1 ? run[0] : run.map((word) => {
      const meant = idleStems.has(word) ? undefined : phrases.get(word);
      return (meant?.find(({ hint }) => !hint) ?? meant?.[0])?.term ?? word;
    }).join(" ");
    const vocabulary = meanings.flatMap(({ said, hinted }, i) =>
      [...said, ...hinted].map((phrase, n) => ({ run: wordsOf(phrase).map(stem), term: `#${i}`, hint: n >= said.length })));
    for (const entry of vocabulary.sort((a, b) => a.run.length - b.run.length)) {
      phrases.set(keyOf(entry.run), [...(phrases.get(keyOf(entry.run)) ?? []), entry]);
    }

    /** The halves of a compound such as "Artefaktkreatur". */
    const halves = remembered((word) => {
      for (let i = word.length - 4; i >= 4; i--) {
        const parts = [word.slice(0, i), word.slice(i)];
        if (parts.every((part) => stem(part).length > 3 && stems.has(stem(part)))) return parts;
      }
      return [];
    });

    /** Mends a slip, or completes a word that is still being typed. @param {string} word @param {boolean} last */
    function mended(word, last) {
      if (isIdle.has(word) || stems.has(stem(word)) || /\d/.test(word) || halves(word).length) return word;
      let [best, least] = [word, word.length < 5 ? 0.9 : word.length < 8 ? 1.9 : 2.9];
      for (const [other, count] of known) {
        const slips = last && other.startsWith(word) ? 0 : Math.abs(other.length - word.length) > 2 ? 9 : distance(word, other);
        // Of two that are as near, the commoner one is meant.
        const cost = slips + 0.5 / count + (other[0] === word[0] ? 0 : 0.4);
        if (cost < least) [best, least] = [other, cost];
      }
      return best;
    }

    /** The stems, meanings and neighbouring pairs in a run of words. @param {string[]} words @param {boolean} asked */
    function termsOf(words, asked) {
      words = words.flatMap((word) => [word, ...halves(word)]);
      const stemmed = words.map(stem);
      /** @type {Terms} */
      const terms = new Map();
      let previous = "";
      for (let i = 0, covered = 0; i < words.length; i++) {
        let main = isIdle.has(words[i]) || i < covered ? "" : stemmed[i];
        // Only the longest phrase counts, so that "mana value" is not about making mana.
        for (let n = Math.min(5, words.length - i); n > Number(!main) && i + n > covered; n--) {
          const found = phrases.get(keyOf(stemmed.slice(i, i + n)))?.filter(({ hint }) => asked || !hint) ?? [];
          new Set(found.map(({ term }) => term)).forEach((term) => add(terms, term, 1));
          if (found.length) [main, covered] = [found[0].term, i + n];
        }
        if (!isIdle.has(words[i])) add(terms, stemmed[i], !asked ? 1 : i < covered ? 0.35 : 0.7);
        // A rule is also found by the numbers above it.
        if (!asked) /^((\d{3})\.\d+)[a-z]?$/.exec(words[i])?.slice(1).forEach((parent) => add(terms, parent, 0.5));
        if (main && previous) add(terms, [previous, main].sort().join(" "), asked ? 0.25 : 1);
        previous = main || previous;
      }
      return terms;
    }

    const documents = entries.map(({ section, texts }) => {
      /** @type {Terms} */
      const terms = new Map();
      texts.forEach((text, i) => termsOf(wordsOf(text), false).forEach((count, term) => add(terms, term, weights[i] * Math.sqrt(count))));
      const title = wordsOf(texts[0]);
      return { section, terms, title, subject: [...termsOf(title, false).keys()].filter((term) => !term.includes(" ")) };
    });

    /** How many entries of each section have each term. @type {Terms} */
    const spread = new Map();
    for (const { section, terms } of documents) {
      add(spread, `${section}`, 1);
      terms.forEach((count, term) => add(spread, `${section} ${term}`, Math.min(1, count)));
    }

    /** @param {string} query */
    return (query) => {
      const typed = wordsOf(query).slice(0, 60);
      const words = typed.map((word, i) => mended(word, i === typed.length - 1 && word.length > 2));
      const asked = termsOf(words, true);
      const keywords = meanings.map((_, i) => `#${i}`).filter((term, i) => meanings[i].keyword && asked.has(term));
      return documents.map(({ section, terms, title, subject }, i) => {
        /** As in BM25, a rare term counts more, and repeating one soon stops counting. @param {string} term */
        const rare = (term) => Math.log(1 + (spread.get(`${section}`) ?? 0) / (0.5 + (spread.get(`${section} ${term}`) ?? 0)));
        let score = 0;
        for (const [term, weight] of asked) {
          const count = terms.get(term) ?? 0;
          if (count) score += Math.min(weight, 1.3) * rare(term) * count / (count + 1.5);
        }
        if (keywords.some((keyword) => !terms.has(keyword))) score *= 0.5;
        if (leading.includes(i)) score *= 1.15;
        // A title that says more than was asked is about a special case.
        const unasked = score && subject.reduce((sum, term) => sum + (asked.has(term) ? 0 : rare(term)), 0);
        // A query names an entry if it is its title, or half of it.
        const named = words.length > 0 && words.length * 2 >= title.length && words.every((word) => title.includes(word));
        return { score: score / (1 + unasked / 30), named };
      });
    };
  }

  /** How many entries of a section are shown at first, if another section follows it. */
  const few = 6;

  document.addEventListener("site-page", () => {
    const results = document.getElementById("results");
    if (!results) return;
    const field = /** @type {HTMLInputElement} */ (document.querySelector("main input"));
    const status = /** @type {HTMLElement} */ (document.getElementById("found"));
    const sections = [...results.querySelectorAll("section")];
    const items = [...results.querySelectorAll("li")];
    const rank = ranking({
      ...JSON.parse(results.dataset.vocabulary ?? ""),
      entries: items.map((item) => ({
        section: sections.findIndex((section) => section.contains(item)),
        texts: [...[...item.querySelectorAll("b, .text")].map((part) => part.textContent ?? ""), ...(item.dataset.terms ?? "").split("\n")],
      })),
    });

    const lookUp = document.querySelector("#look-up a");
    const editor = lookUp?.getAttribute("href");

    /** Leads what could be a card's name to the editor, which can find any card. @param {boolean} known */
    function offerLookUp(known) {
      if (!(lookUp instanceof HTMLElement) || !lookUp.parentElement) return;
      const name = field.value.trim();
      lookUp.parentElement.hidden = known || !/\p{L}{3}/u.test(name) || /[?+]| (vs|versus|and|und|gegen|et|contre)\b/i.test(name) || name.split(/\s+/).length > 6;
      lookUp.textContent = lookUp.dataset.text?.replace("#", () => name) ?? "";
      lookUp.setAttribute("href", `${editor}&card=${encodeURIComponent(name)}`);
    }

    const playOut = /** @type {HTMLElement} */ (document.getElementById("play-out"));
    const ask = playOut.querySelector("a")?.getAttribute("href");

    /** Only Ask's page can tell which cards a query names, so any with two words is offered. @param {boolean} known */
    function offerToPlay(known) {
      playOut.hidden = known || wordsOf(field.value).length < 2;
      playOut.querySelector("a")?.setAttribute("href", `${ask}&q=${encodeURIComponent(field.value.trim())}`);
    }

    function show() {
      const asked = wordsOf(field.value).length > 0;
      const ranked = rank(field.value).map((result, i) => ({ ...result, item: items[i], found: result.named || result.score > 0 }))
        .sort((a, b) => Number(b.named) - Number(a.named) || b.score - a.score);
      /** @type {HTMLElement[]} */
      const naming = [];
      for (const section of sections) {
        const own = ranked.filter(({ item }) => section.contains(item));
        const more = /** @type {HTMLButtonElement} */ (section.querySelector("button"));
        const unfold = (most = Infinity) => {
          own.forEach(({ item, found }, i) => (item.hidden = asked && (!found || i >= most)));
          more.hidden = !own.some(({ item, found }) => found && item.hidden);
        };
        unfold(section === sections.at(-1) ? Infinity : few);
        more.onclick = () => {
          unfold();
          own[few].item.querySelector("a")?.focus();
        };
        section.querySelector("ul")?.append(...own.map(({ item }) => item));
        section.hidden = asked && !own[0].found;
        if (own[0].named) naming.push(section);
      }
      // Lessons come first, unless the query is a card's name or a rule's number.
      results?.append(...new Set([...naming, ...sections]));
      offerLookUp(naming.length > 0);
      offerToPlay(naming.some((section) => section.id === "cards"));
      const found = ranked.filter((result) => result.found).length;
      status.textContent = (!asked ? "" : found ? status.dataset.some?.replace("#", String(found)) : status.dataset.none) ?? "";
    }

    field.oninput = () => {
      show();
      const query = `?${new URLSearchParams({ q: field.value })}`;
      // A single file has its pages' addresses after "#/".
      history.replaceState(null, "", location.hash.startsWith("#/") ? location.hash.split("?")[0] + query : query);
    };
    field.value ||= new URLSearchParams(location.href.split("?").slice(1).at(-1)).get("q") ?? "";
    show();
    if (!field.value) field.focus();
  });
})();
