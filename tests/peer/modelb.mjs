// A stock BBC Micro with Acorn's firmware (jsbeeb), as a black box: keys in, text and RAM out.
// Reads one JSON request a line and answers each with one line. modelb.py is the other end.
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const HZ = 2_000_000;
const FRAME = HZ / 50;
const VSYNC_PULSE = 256;
const RAM_SIZE = 0x8000;
const BASIC_SLOT = 15;
const POUND = 0x60;
const WRCHV = 0x20e;
const TIMED_READ_FLAG = 0xe6;
const SOFT_KEY_LEFT = 0x268;
const KEY_BUFFER = { base: 0x300, first: 0xe0, last: 0xff };
const [SHIFT, CTRL] = [[0, 0], [1, 0]]; // column and row
const HELD_AT_BREAK = { 256: [], 257: [SHIFT], 258: [CTRL] };
const VDU_PARAMETERS = { 1: 1, 17: 1, 18: 2, 19: 5, 22: 1, 23: 9, 24: 8, 25: 5, 28: 4, 29: 4, 31: 2 };
const MODEL_B = { model: "B-DFS1.2", waitsForKey: 0xe581, head: 0x2d8, tail: 0x2e1 };
const MACHINES = {
    tape: { ...MODEL_B, roms: ["os.rom", "BASIC.ROM"] },
    disc: MODEL_B,
    master: { model: "Master", waitsForKey: 0xe7e6, head: 0x2d7, tail: 0x2e0 },
};

console.log = () => {}; // jsbeeb logs every file it opens
const root = process.argv[2];
const jsbeeb = (file) => import(pathToFileURL(`${root}/${file}`));
const { TestMachine } = await jsbeeb("tests/test-machine.js");
const { discFor } = await jsbeeb("src/fdc.js");
const { findModel } = await jsbeeb("src/models.js");
const { loadTapeFromData } = await jsbeeb("src/tapes.js");
const { setNodeBasePath } = await jsbeeb("src/utils.js");
const { FakeVideo } = await jsbeeb("src/video.js");
setNodeBasePath(root);

/** Draws nothing, which is four times as quick, but still interrupts fifty times a second. */
class VsyncOnly extends FakeVideo {
    clock = 0;
    inVsync = false;

    reset(_cpu, via) {
        this.via = via;
    }

    restoreState() {
        this.clock = 0;
        this.inVsync = false;
    }

    polltime(cycles) {
        this.clock += cycles;
        if (this.clock < (this.inVsync ? VSYNC_PULSE : FRAME)) return;
        if (!this.inVsync) this.clock -= FRAME;
        this.inVsync = !this.inVsync;
        this.via.setVBlankInt(this.inVsync);
    }
}

/** jsbeeb reads a model's list of ROMs from a shared table as it starts. */
async function withRoms({ model, roms }, start) {
    const entry = findModel(model);
    const stock = entry.os;
    entry.os = roms ?? stock;
    const started = await start();
    entry.os = stock;
    return started;
}

const switchedOff = new Map();

/** A machine at power-on. Blind ones are reused, since building one takes longer than most runs. */
async function powerOn(kind, withPicture, hasMedia) {
    const spec = MACHINES[kind];
    if (withPicture) {
        const { MachineSession } = await jsbeeb("src/machine-session.js");
        const session = new MachineSession(spec.model);
        session._installCaptureHook = () => {};
        await withRoms(spec, () => session.initialise());
        return { machine: session._machine, session };
    }
    const key = `${kind} ${hasMedia}`;
    if (!switchedOff.has(key)) {
        const machine = new TestMachine(spec.model, { video: new VsyncOnly() });
        await withRoms(spec, () => machine.initialise());
        const cpu = machine.processor;
        switchedOff.set(key, { machine, state: cpu.snapshotState(), memory: cpu.ramRomOs.slice() });
    }
    const { machine, state, memory } = switchedOff.get(key);
    machine.processor.ramRomOs.set(memory);
    machine.processor.restoreState(structuredClone(state));
    return { machine };
}

const decode = (base64) => new Uint8Array(Buffer.from(base64, "base64"));
const encode = (bytes) => Buffer.from(bytes).toString("base64");

async function run(request) {
    const spec = MACHINES[request.machine];
    const { machine, session } = await powerOn(request.machine, request.screenshot, request.media?.suffix);
    const cpu = machine.processor;
    const ram = cpu.ramRomOs;
    cpu.sysvia.clearKeys();
    if (request.basic_rom) machine.loadSidewaysRam(BASIC_SLOT, decode(request.basic_rom));
    if (request.font) ram.set(decode(request.font), cpu.osOffset);
    if (request.media) {
        const name = `media${request.media.suffix}`;
        const image = decode(request.media.image);
        if (request.media.suffix === ".uef") cpu.acia.setTape(await loadTapeFromData(name, image));
        else cpu.fdc.loadDisc(0, discFor(cpu.fdc, name, image));
    }

    const now = () => cpu.cycleSeconds * HZ + cpu.currentCycles;
    const waits = [];
    let finalRam = null;
    let breakWith = null;
    let parameters = 0;
    let text = "";

    function printed(code) {
        if (parameters) parameters--;
        else if (code === 10) text += "\n";
        else if (code >= 32 && code < 127) text += code === POUND ? "£" : String.fromCharCode(code);
        else parameters = VDU_PARAMETERS[code] ?? 0;
    }

    function offerKey() {
        const tail = ram[spec.tail];
        if (finalRam || breakWith || ram[TIMED_READ_FLAG] & 0x80 || ram[spec.head] !== tail) return;
        const key = request.keys[waits.length];
        if (key in HELD_AT_BREAK && ram[SOFT_KEY_LEFT]) return;
        waits.push(now());
        if (request.keys[waits.length - 2] in HELD_AT_BREAK) cpu.sysvia.clearKeys();
        breakWith = HELD_AT_BREAK[key];
        if (breakWith) return;
        if (key === undefined) {
            finalRam = ram.slice(0, RAM_SIZE);
            return;
        }
        ram[KEY_BUFFER.base + tail] = key;
        ram[spec.tail] = tail === KEY_BUFFER.last ? KEY_BUFFER.first : tail + 1;
    }

    cpu._debugInstruction = (pc) => {
        if (pc === spec.waitsForKey) offerKey();
        else if (pc === (ram[WRCHV] | (ram[WRCHV + 1] << 8)) && waits.length) printed(cpu.a);
        return false;
    };
    while (!finalRam && now() < request.seconds * HZ) {
        cpu.execute(FRAME);
        if (!breakWith) continue;
        for (const key of breakWith) cpu.sysvia.keyDownRaw(key);
        breakWith = null;
        cpu.reset(false);
    }

    const answer = {
        text,
        finished: finalRam !== null,
        cycles: (finalRam ? waits.at(-1) : now()) - (waits[0] ?? 0),
        waits: waits.map((time) => time - waits[0]),
        ram: encode(finalRam ?? ram.subarray(0, RAM_SIZE)),
    };
    if (session) {
        cpu.execute(5 * FRAME);
        answer.png = encode(await session.screenshotActive({ scale: 1 }));
    }
    return answer;
}

for await (const line of createInterface({ input: process.stdin })) {
    process.stdout.write(JSON.stringify(await run(JSON.parse(line))) + "\n");
}
