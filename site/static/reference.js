// Gives each example in the API's reference a button that copies it, and one that runs it if that is safe.
function addButton(example, label, onclick) {
  example.append(Object.assign(document.createElement("button"), { textContent: label, onclick }));
}

async function run({ method, path, body }) {
  const response = await fetch(path, { method, ...(body && { body, headers: { "Content-Type": "application/json" } }) });
  const text = JSON.stringify(await response.json(), null, 2);
  // A deck is one paragraph rather than 52 lines.
  return `HTTP ${response.status}\n${text.replace(/\[(\s+"\w\w",?)+\s+\]/g, (cards) => cards.replace(/\s+/g, " "))}`;
}

for (const example of document.querySelectorAll(".example")) {
  const command = example.querySelector(".command").textContent;
  const output = document.createElement("output");
  const show = (work) => async () => {
    output.value = await work().catch((error) => `That did not work: ${error.message}`);
  };
  const copy = async () => navigator.clipboard.writeText(command).then(() => "Copied.");
  const send = () => run(example.dataset);
  addButton(example, "Copy", show(copy));
  if (example.dataset.path) addButton(example, "Run", show(send));
  example.append(output);
}
