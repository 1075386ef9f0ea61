// Keeps the worklist, and the alarm on every page, up to date. All markup comes from the server.
const alarm = document.getElementById("alarm");
const list = document.getElementById("items");
const title = document.title;
const shown = new WeakMap();

function sound(text) {
  alarm.hidden = !text;
  alarm.textContent = text;
  document.title = text ? `⚠ ${text}` : title;
}

// An item that has not changed, or that someone is typing in, is left where it is.
function place(fresh) {
  const wanted = [...fresh.children].map((item) => {
    const old = item.id && document.getElementById(item.id);
    const isInUse = old && (old.querySelector("[name=note]").value || old.contains(document.activeElement));
    shown.set(item, item.outerHTML);
    return old && (isInUse || shown.get(old) === item.outerHTML) ? old : item;
  });
  for (const old of [...list.children]) if (!wanted.includes(old)) old.remove();
  wanted.forEach((item, at) => list.children[at] === item || list.insertBefore(item, list.children[at]));
}

let refreshing = Promise.resolve();
function refresh() {
  refreshing = refreshing.then(async () => {
    const reply = await fetch("/worklist/items");
    if (reply.ok) place(new DOMParser().parseFromString(await reply.text(), "text/html").body);
  }).catch(() => {});
}

if (alarm) {
  const events = new EventSource("/worklist/events");
  events.onmessage = ({ data }) => {
    if (data === "signed out") return location.assign("/sign-in");
    sound(data === "0" ? "" : `Possible emergency: ${data} unclaimed on the worklist`);
    if (list) refresh();
  };
  events.onerror = () => sound("Not connected: this page is out of date. Reload it.");
  if (list) setInterval(refresh, 60000); // For the ages.
}
