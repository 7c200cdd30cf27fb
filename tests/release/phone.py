"""The pocket edition from outside: its page's own link to the worker, and what its browser has stored."""

import json
from contextlib import contextmanager

_LINK = """async () => {
  const page = performance.getEntriesByType("resource").find(({ name }) => /\\/web-\\w+\\//.test(name));
  window.link = await import(page.name.replace(/(\\/web-\\w+\\/).*/, "$1link/link.js"));
}"""
_ASK = """async ([action, args]) => {
  if (action !== "grade") {
    const reply = await link.call(action, args);
    return reply.file ? JSON.parse(await reply.file.text()) : reply;
  }
  let last;
  for await (last of link.follow(action, args, new AbortController().signal));
  return last;
}"""
_OPEN = """(table) => {
  const stop = new AbortController();
  const { readable, writable } = new TransformStream({}, {}, { highWaterMark: Infinity });
  const writer = writable.getWriter();
  const handlers = { message: (each) => writer.write(JSON.stringify(each)), opened() {}, dropped() {} };
  return { stop, reader: readable.getReader(), channel: link.openChannel(table, handlers, stop.signal) };
}"""
_DUMP = """async () => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open("rickety-kate"));
  const stores = {};
  for (const name of database.objectStoreNames) {
    const store = database.transaction(name).objectStore(name);
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    stores[name] = keys.map((key, at) => [key, values[at]]);
  }
  return JSON.stringify({ version: database.version, stores, localStorage: { ...localStorage } });
}"""
_RESTORE = """(text) => new Promise((resolve) => {
  const stored = JSON.parse(text);
  localStorage.clear();
  Object.assign(localStorage, stored.localStorage);
  const request = indexedDB.open("rickety-kate", stored.version);
  request.onupgradeneeded = () => {
    for (const [name, rows] of Object.entries(stored.stores)) {
      const store = request.result.createObjectStore(name);
      for (const [key, value] of rows) store.put(value, key);
    }
  };
  request.onsuccess = () => resolve(request.result.close());
})"""


class Phone:
    """It answers as a `Person` does."""

    def __init__(self, page):
        self._page = page
        page.locator("main").get_by_role("button").first.wait_for()
        page.evaluate(_LINK)

    def ask(self, action, /, **arguments):
        return self._page.evaluate(_ASK, [action, arguments])

    @contextmanager
    def socket(self, table):
        visit = self._page.evaluate_handle(_OPEN, table)
        yield _Channel(visit)
        visit.evaluate("({ stop }) => stop.abort()")


class _Channel:
    def __init__(self, visit):
        self._visit = visit

    def send(self, text):
        self._visit.evaluate("({ channel }, text) => channel.send(JSON.parse(text))", text)

    def recv(self, _):
        return self._visit.evaluate("async ({ reader }) => (await reader.read()).value")


def dump(page):
    return json.loads(page.evaluate(_DUMP))


def restore(page, stored):
    """The page must be of the site's origin, and not yet have opened the game."""
    page.evaluate(_RESTORE, json.dumps(stored))
