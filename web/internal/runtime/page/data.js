// @ts-check
// Gets what is not in the wasm: a language's messages, by its code, and the "lessons". Each is a classic script that
// adds itself to inresponseData, since a sandboxed frame may load those without CORS. A page that carries the table
// inside it has run them all already.
globalThis.inresponseData ??= {};

/** @type {Map<string, Promise<void>>} */
const dataUnderWay = new Map();

/** @param {string} name */
const hasData = (name) => Object.hasOwn(inresponseData, name);

/** After a failure, the next call tries again. @param {string} name */
async function fetchData(name) {
  if (hasData(name)) return;
  if (!dataUnderWay.has(name)) {
    dataUnderWay.set(name, new Promise((resolve, reject) => {
      const script = Object.assign(document.createElement("script"), { src: `${name}.js` });
      // A host may answer for a missing file with a page of its own, so only the result counts.
      script.onload = script.onerror = () => {
        script.remove();
        dataUnderWay.delete(name);
        if (hasData(name)) resolve();
        else reject(new Error(`${name}.js`));
      };
      document.head.append(script);
    }));
  }
  return dataUnderWay.get(name);
}
