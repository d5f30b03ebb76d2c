// jsbeeb at its fastest: no video, and no hook on its instructions while it is timed.
// Arguments: its folder, a BASIC listing, the last thing that it prints, the emulated seconds to
// time, and how many runs. Prints each run's MHz, by processor time, as a JSON list.
import { pathToFileURL } from "node:url";

const HZ = 2_000_000;
const SCREEN = [0x7c00, 0x8000];
const [root, listing, ending, seconds, runs] = process.argv.slice(2);

console.log = () => {}; // jsbeeb logs every file it opens
const jsbeeb = (file) => import(pathToFileURL(`${root}/${file}`));
const { TestMachine } = await jsbeeb("tests/test-machine.js");
(await jsbeeb("src/utils.js")).setNodeBasePath(root);

const machine = new TestMachine();
await machine.initialise();
await machine.runUntilInput();
for (const line of listing.trim().split("\n")) await machine.type(line);
const cpu = machine.processor;

function timedRun() {
    const start = process.cpuUsage();
    for (let second = 0; second < seconds; second++) cpu.execute(HZ);
    const { user, system } = process.cpuUsage(start);
    return (seconds * HZ) / (user + system);
}

function hasEnded() {
    return Buffer.from(cpu.ramRomOs.subarray(...SCREEN)).includes(ending);
}

const speeds = [];
for (let run = 0; run < runs; run++) {
    await machine.type("CLS");
    await machine.type("RUN");
    speeds.push(timedRun());
    if (hasEnded()) throw new Error("the program ended while it was being timed");
    await machine.runUntilInput();
    if (!hasEnded()) throw new Error("the program went wrong");
}
process.stdout.write(JSON.stringify(speeds));
