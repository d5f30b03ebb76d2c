// What Acorn's OS sends to the sound chip. Reads a JSON list of command lines, types each into a
// fresh machine, and writes for each a list of [cycle, byte].
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const HZ = 2_000_000;
const [root, seconds] = process.argv.slice(2);
const jsbeeb = (file) => import(pathToFileURL(`${root}/${file}`));
console.log = () => {};
const { TestMachine } = await jsbeeb("tests/test-machine.js");
(await jsbeeb("src/utils.js")).setNodeBasePath(root);

const machine = new TestMachine("B-DFS1.2");
await machine.initialise();
const cpu = machine.processor;

let writes = [];
let wasActive = false;
cpu.soundChip.updateSlowDataBus = (byte, active) => {
    if (active && !wasActive) writes.push([cpu.cycleSeconds * HZ + cpu.currentCycles, byte]);
    wasActive = active;
};

await machine.runUntilInput();
await machine.runFor(HZ); // until the start-up beep is over
const atPrompt = cpu.snapshotState();
const startUp = writes.map(([, byte]) => [0, byte]);

/** Makes the line red key 0's string, and presses that key. */
function type(line) {
    const codes = [...`${line}\r`].map((character) => character.charCodeAt(0));
    const [softKeys, count, buffer, tail] = [0xb00, 16, 0x300, 0x2e1];
    cpu.ramRomOs.set([count, ...Array(count).fill(count + codes.length), ...codes], softKeys);
    cpu.ramRomOs[buffer + cpu.ramRomOs[tail]] = 0x80;
    cpu.ramRomOs[tail] = (cpu.ramRomOs[tail] + 1) & 0xff || 0xe0;
}

const answers = [];
for (const line of JSON.parse(readFileSync(0, "utf8"))) {
    cpu.restoreState(structuredClone(atPrompt));
    writes = [...startUp];
    type(line);
    await machine.runFor(Number(seconds) * HZ);
    answers.push(writes);
}
process.stdout.write(JSON.stringify(answers));
